package dev.hakem.platform.tomcat;

import static java.util.Objects.requireNonNull;

import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.http.ErrorReplies;
import dev.hakem.platform.languages.Languages;
import java.io.IOException;
import java.io.Writer;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ErrorReportValve;
import org.jspecify.annotations.Nullable;

/** Reports what never reached a controller, such as a malformed address, in place of Tomcat's HTML page. */
final class ErrorValve extends ErrorReportValve {
    private final Languages languages;

    ErrorValve(Languages languages) {
        this.languages = languages;
    }

    @Override
    protected void report(Request request, Response response, @Nullable Throwable failure) {
        if (response.getStatus() < 400 || response.getContentWritten() > 0 || !response.setErrorReported()) {
            return;
        }
        boolean ours = failure != null && response.getStatus() == 500;
        String json = ErrorReplies.prepare(
                ours ? Refused.from(requireNonNull(failure)).refusal() : ErrorReplies.forStatus(response.getStatus()),
                languages.of(request),
                response);
        try {
            response.setCharacterEncoding("UTF-8");
            Writer out = response.getReporter();
            if (out != null) {
                out.write(json);
                response.finishResponse();
            }
        } catch (IOException | IllegalStateException gone) {
            getContainer().getLogger().debug("The client left before its error reply", gone);
        }
    }
}
