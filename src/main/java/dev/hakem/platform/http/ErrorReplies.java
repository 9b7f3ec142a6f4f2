package dev.hakem.platform.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.languages.Language;
import dev.hakem.platform.languages.Languages;
import dev.hakem.platform.refusal.Refusal;
import dev.hakem.rules.Text;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.security.web.firewall.RequestRejectedException;
import org.springframework.web.ErrorResponse;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import org.springframework.web.context.request.async.AsyncRequestNotUsableException;
import org.springframework.web.context.support.WebApplicationContextUtils;
import org.springframework.web.util.DisconnectedClientHelper;

/** Gives every error one shape, in the caller's language, whether Hakem, Spring or Tomcat raised it. */
@RestControllerAdvice
public class ErrorReplies {
    /** The fields of an error, as HTTP and the socket both send them. */
    public static Map<String, Object> body(Refusal refusal, Language language) {
        Map<String, Object> body = new LinkedHashMap<>();
        body.put("error", language.say(refusal.message()));
        body.put("code", refusal.code());
        // Details may hold a text at any depth, as a level's problems do.
        refusal.details().forEach((name, value) -> body.putIfAbsent(name, Json.tree(value, language::say)));
        return body;
    }

    public static void send(Refusal refusal, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        if (!response.isCommitted()) {
            response.resetBuffer();
            // Filters send errors too, and some of them are no beans.
            Languages languages = WebApplicationContextUtils.getRequiredWebApplicationContext(
                            request.getServletContext())
                    .getBean(Languages.class);
            byte[] json = prepare(refusal, languages.of(request), response).getBytes(UTF_8);
            response.setContentLength(json.length);
            response.getOutputStream().write(json);
        }
    }

    @ExceptionHandler
    void reply(Exception failure, HttpServletRequest request, HttpServletResponse response) throws IOException {
        if (failure instanceof ErrorResponse framework) {
            framework.getHeaders().forEach((name, values) -> response.setHeader(name, String.join(", ", values)));
            send(forStatus(framework.getStatusCode().value()), request, response);
        } else if (failure instanceof InvalidParameterException || failure instanceof RequestRejectedException) {
            send(forStatus(400), request, response);
        } else if (!clientLeft(failure)) {
            send(Refused.from(failure).refusal(), request, response);
        }
    }

    private static boolean clientLeft(Exception failure) {
        return failure instanceof AsyncRequestNotUsableException
                || (failure instanceof IOException && DisconnectedClientHelper.isClientDisconnectedException(failure));
    }

    /** Sets the status and headers, and returns the body. */
    public static String prepare(Refusal refusal, Language language, HttpServletResponse response) {
        response.setStatus(refusal.httpStatus());
        response.setContentType(MediaType.APPLICATION_JSON_VALUE);
        Object retryAfter = refusal.details().get(Refused.RETRY_AFTER);
        if (retryAfter != null) {
            response.setHeader(HttpHeaders.RETRY_AFTER, retryAfter.toString());
        }
        if (refusal.httpStatus() == 401) {
            response.setHeader(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
        }
        return Json.write(body(refusal, language));
    }

    public static Refusal forStatus(int status) {
        return switch (status) {
            case 401 -> Refused.unauthenticated().refusal();
            case 403 -> Refusal.forbidden("This is not allowed", "Buna izin yok");
            case 404 -> Refusal.of(404, "not_found", "There is nothing at this address", "Bu adreste bir şey yok");
            case 405 ->
                Refusal.of(
                        405,
                        "method_not_allowed",
                        "This address doesn't take that method",
                        "Bu adres o yöntemi kabul etmiyor");
            case 413 -> Refusal.of(413, "too_large", "The request is too large", "İstek çok büyük");
            case 500 ->
                Refused.from(new IllegalStateException("The web server reported an error"))
                        .refusal();
            case 503 ->
                Refused.unavailable(new Text("The server is not taking requests", "Sunucu istek kabul etmiyor"))
                        .refusal();
            default ->
                Refusal.of(
                        400,
                        "invalid_request",
                        "The request's address, query or headers can't be read",
                        "İsteğin adresi, sorgusu ya da başlıkları okunamıyor");
        };
    }
}
