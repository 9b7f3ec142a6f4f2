package dev.hakem.features.client;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.io.Resource;
import org.springframework.http.CacheControl;
import org.springframework.util.DigestUtils;
import org.springframework.web.servlet.config.annotation.ResourceHandlerRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Lets browsers keep the client's files, and check by content that they are current: a jar's dates say nothing. */
@Configuration(proxyBeanMethods = false)
class ClientFiles implements WebMvcConfigurer {
    @Override
    public void addResourceHandlers(ResourceHandlerRegistry registry) {
        serve(registry, "/app/**", "classpath:/static/app/");
        serve(registry, "/hakem.js", "classpath:/static/");
        serve(registry, "/hakem.tgz", "classpath:/static/");
    }

    private static void serve(ResourceHandlerRegistry registry, String path, String folder) {
        registry.addResourceHandler(path)
                .addResourceLocations(folder)
                .setCacheControl(CacheControl.noCache())
                .setUseLastModified(false)
                .setEtagGenerator(ClientFiles::fingerprint);
    }

    private static String fingerprint(Resource file) {
        try {
            // Tomcat compresses nothing that has a strong tag.
            return "W/\"" + DigestUtils.md5DigestAsHex(file.getContentAsByteArray()) + '"';
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
