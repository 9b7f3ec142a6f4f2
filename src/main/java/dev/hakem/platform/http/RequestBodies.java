package dev.hakem.platform.http;

import static java.util.Objects.requireNonNull;

import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.settings.Settings;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.util.unit.DataSize;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;
import tools.jackson.databind.node.ObjectNode;

/**
 * Fills {@code @RequestBody} parameters: as strict JSON whatever the content type, within the size and nesting limits.
 * The parameter is a record, or an {@code ObjectNode} where the raw request is needed too.
 */
public final class RequestBodies implements HandlerMethodArgumentResolver {
    private final Settings.Limits limits;

    /** The body of a route that takes no fields. */
    public record Empty() {}

    RequestBodies(Settings.Limits limits) {
        this.limits = limits;
    }

    public static ObjectNode parse(HttpServletRequest request, Settings.Limits limits) {
        return Json.parse(read(request, limits.messageSize(), "hakem.limits.message-size"), limits.jsonDepth());
    }

    /** The raw body, for a route with a limit of its own. {@code setting} is named when the limit is hit. */
    public static byte[] read(HttpServletRequest request, DataSize limit, String setting) {
        long declared = request.getContentLengthLong();
        if (declared > limit.toBytes()) {
            throw Refused.tooLarge(limit.toBytes(), setting);
        }
        byte[] body;
        try {
            body = request.getInputStream()
                    .readNBytes((int) Math.min(declared < 0 ? limit.toBytes() + 1 : declared, Integer.MAX_VALUE));
        } catch (IOException e) {
            throw new InvalidInput("", new Text("the body was cut short", "gövde yarıda kesildi"));
        }
        if (body.length > limit.toBytes()) {
            throw Refused.tooLarge(limit.toBytes(), setting);
        }
        return body;
    }

    @Override
    public boolean supportsParameter(MethodParameter parameter) {
        return parameter.hasParameterAnnotation(RequestBody.class)
                && parameter.getContainingClass().getName().startsWith("dev.hakem.");
    }

    @Override
    public Object resolveArgument(
            MethodParameter parameter,
            @Nullable ModelAndViewContainer container,
            NativeWebRequest request,
            @Nullable WebDataBinderFactory binders) {
        ObjectNode tree = parse(requireNonNull(request.getNativeRequest(HttpServletRequest.class)), limits);
        return parameter.getParameterType() == ObjectNode.class ? tree : Json.bind(tree, parameter.getParameterType());
    }
}
