package dev.hakem.platform.tomcat;

import java.util.Arrays;
import org.apache.catalina.Lifecycle;
import org.apache.catalina.core.StandardHost;
import org.apache.catalina.valves.ErrorReportValve;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.stereotype.Component;

/** Makes Tomcat free an idle connection's buffers, leave bodies alone, and report its errors as the protocol says. */
@Component
class TomcatSetup implements WebServerFactoryCustomizer<TomcatServletWebServerFactory> {
    @Override
    public void customize(TomcatServletWebServerFactory tomcat) {
        tomcat.setProtocol(HttpProtocol.class.getName());
        // A bare "curl -d" calls its JSON a form, which Tomcat would consume.
        tomcat.addConnectorCustomizers(connector -> connector.setParseBodyMethods(""));
        tomcat.addContextCustomizers(context -> {
            StandardHost host = (StandardHost) context.getParent();
            host.setErrorReportValveClass(ErrorValve.class.getName());
            host.addLifecycleListener(event -> {
                if (event.getType().equals(Lifecycle.BEFORE_START_EVENT)) {
                    Arrays.stream(host.getPipeline().getValves())
                            .filter(ErrorReportValve.class::isInstance)
                            .forEach(host.getPipeline()::removeValve);
                    host.getPipeline().addValve(new ErrorValve());
                }
            });
        });
    }
}
