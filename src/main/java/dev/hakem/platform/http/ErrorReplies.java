package dev.hakem.platform.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.refusal.Refusal;
import dev.hakem.rules.Text;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.security.web.firewall.RequestRejectedException;
import org.springframework.web.ErrorResponse;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import org.springframework.web.context.request.async.AsyncRequestNotUsableException;
import org.springframework.web.util.DisconnectedClientHelper;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Gives every error one shape, in the caller's language, whether Hakem, Spring or Tomcat raised it. */
@RestControllerAdvice
public class ErrorReplies {
    private static final List<String> LANGUAGES = List.of("en", "tr");

    /** The fields of an error, as HTTP and the socket both send them. */
    public static Map<String, Object> body(Refusal refusal, boolean turkish) {
        Map<String, Object> body = new LinkedHashMap<>();
        body.put(
                "error",
                turkish ? refusal.message().turkish() : refusal.message().english());
        body.put("code", refusal.code());
        refusal.details().forEach((name, value) -> body.putIfAbsent(name, translated(Json.tree(value), turkish)));
        return body;
    }

    /** Details may hold a {@link Text} at any depth, such as a level's problems do. */
    private static JsonNode translated(JsonNode node, boolean turkish) {
        if (node.size() == 2 && node.has("english") && node.has("turkish")) {
            return node.get(turkish ? "turkish" : "english");
        }
        if (node instanceof ObjectNode object) {
            object.properties().forEach(field -> field.setValue(translated(field.getValue(), turkish)));
        } else if (node instanceof ArrayNode array) {
            for (int i = 0; i < array.size(); i++) {
                array.set(i, translated(array.get(i), turkish));
            }
        }
        return node;
    }

    public static boolean prefersTurkish(@Nullable String acceptLanguage) {
        try {
            return acceptLanguage != null
                    && "tr".equals(Locale.lookupTag(Locale.LanguageRange.parse(acceptLanguage), LANGUAGES));
        } catch (IllegalArgumentException | IndexOutOfBoundsException unreadable) {
            return false;
        }
    }

    public static void send(Refusal refusal, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        if (!response.isCommitted()) {
            response.resetBuffer();
            byte[] json = prepare(refusal, request, response).getBytes(UTF_8);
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
    public static String prepare(Refusal refusal, HttpServletRequest request, HttpServletResponse response) {
        response.setStatus(refusal.httpStatus());
        response.setContentType(MediaType.APPLICATION_JSON_VALUE);
        Object retryAfter = refusal.details().get(Refused.RETRY_AFTER);
        if (retryAfter != null) {
            response.setHeader(HttpHeaders.RETRY_AFTER, retryAfter.toString());
        }
        if (refusal.httpStatus() == 401) {
            response.setHeader(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
        }
        return Json.write(body(refusal, prefersTurkish(request.getHeader(HttpHeaders.ACCEPT_LANGUAGE))));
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
