package dev.hakem.platform.http;

import static java.util.Objects.requireNonNull;

import dev.hakem.platform.json.Json;
import dev.hakem.platform.settings.Settings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.HttpOutputMessage;
import org.springframework.http.MediaType;
import org.springframework.http.converter.AbstractHttpMessageConverter;
import org.springframework.validation.Validator;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.servlet.config.annotation.ContentNegotiationConfigurer;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerAdapter;

/** Makes Spring MVC read and write as the protocol says. */
@Configuration(proxyBeanMethods = false)
class MvcSetup implements WebMvcConfigurer {

    @Bean
    static BeanPostProcessor frameworkAdjustments(ObjectProvider<Settings> settings) {
        return new BeanPostProcessor() {
            @Override
            public Object postProcessAfterInitialization(Object bean, String name) {
                if (bean instanceof RequestMappingHandlerAdapter adapter) {
                    // Spring's own resolver and converters would otherwise be asked first.
                    List<HandlerMethodArgumentResolver> resolvers =
                            new ArrayList<>(requireNonNull(adapter.getArgumentResolvers()));
                    resolvers.add(0, new RequestBodies(settings.getObject().limits()));
                    adapter.setArgumentResolvers(resolvers);
                    adapter.getMessageConverters().add(0, new Replies());
                }
                return bean;
            }
        };
    }

    /** A reply is JSON whatever the caller accepts: a 406 after a stored move would hide that it was stored. */
    @Override
    public void configureContentNegotiation(ContentNegotiationConfigurer negotiation) {
        negotiation.ignoreAcceptHeader(true).defaultContentType(MediaType.APPLICATION_JSON, MediaType.ALL);
    }

    /** A request's record checks itself, and setting up Bean Validation for it would only slow the start. */
    @Override
    public Validator getValidator() {
        return Validator.forInstanceOf(Object.class, (target, errors) -> {});
    }

    /** Writes Hakem's own records. */
    private static final class Replies extends AbstractHttpMessageConverter<Object> {
        Replies() {
            super(MediaType.APPLICATION_JSON);
        }

        @Override
        protected boolean supports(Class<?> type) {
            return type.getName().startsWith("dev.hakem.");
        }

        @Override
        protected boolean canRead(@Nullable MediaType type) {
            return false;
        }

        @Override
        protected Object readInternal(Class<?> type, HttpInputMessage in) {
            throw new UnsupportedOperationException("RequestBodies reads requests");
        }

        @Override
        protected void writeInternal(Object value, HttpOutputMessage out) throws IOException {
            byte[] json = Json.bytes(value);
            out.getHeaders().setContentLength(json.length);
            out.getBody().write(json);
        }
    }
}
