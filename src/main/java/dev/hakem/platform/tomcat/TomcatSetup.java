package dev.hakem.platform.tomcat;

import dev.hakem.platform.http.RouteNames;
import dev.hakem.platform.languages.Languages;
import dev.hakem.platform.limits.RequestThreads;
import dev.hakem.platform.settings.Settings;
import java.util.Arrays;
import org.apache.catalina.Lifecycle;
import org.apache.catalina.core.StandardHost;
import org.apache.catalina.valves.ErrorReportValve;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.stereotype.Component;

/** Makes Tomcat wait for no client, leave bodies alone, and report its errors as the protocol says. */
@Component
class TomcatSetup implements WebServerFactoryCustomizer<TomcatServletWebServerFactory> {
    private final WaitingConnections waiting;
    private final RequestThreads threads;
    private final RouteNames routes;
    private final Languages languages;
    private final long largestBody;

    TomcatSetup(
            WaitingConnections waiting,
            RequestThreads threads,
            RouteNames routes,
            Languages languages,
            Settings settings) {
        this.waiting = waiting;
        this.threads = threads;
        this.routes = routes;
        this.languages = languages;
        largestBody = settings.limits().largestBody();
    }

    @Override
    public void customize(TomcatServletWebServerFactory tomcat) {
        tomcat.setProtocol(HttpProtocol.class.getName());
        tomcat.addConnectorCustomizers(connector -> {
            HttpProtocol protocol = (HttpProtocol) connector.getProtocolHandler();
            // A larger body is never gathered, so its connection can't be used again.
            protocol.setMaxSwallowSize((int) largestBody);
            protocol.share(new HttpConnection.Shared(
                    waiting, threads, routes, languages, protocol.getMaxHttpRequestHeaderSize(), largestBody));
        });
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
                    host.getPipeline().addValve(new ErrorValve(languages));
                }
            });
        });
    }
}
