package dev.hakem.players.auth;

import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.http.ErrorReplies;
import dev.hakem.platform.refusal.Refusal;
import dev.hakem.platform.settings.Settings;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.actuate.autoconfigure.web.server.ManagementPortType;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.MethodParameter;
import org.springframework.core.env.Environment;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.config.http.SessionCreationPolicy;
import org.springframework.security.config.observation.SecurityObservationSettings;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.authentication.AnonymousAuthenticationFilter;
import org.springframework.security.web.firewall.HttpFirewall;
import org.springframework.security.web.firewall.StrictHttpFirewall;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Who may call what: {@code /api/admin} needs an admin, and a route with a {@link Caller} parameter needs a token. */
@Configuration(proxyBeanMethods = false)
class AccessRules implements WebMvcConfigurer {

    @Bean
    SecurityFilterChain securityFilters(
            HttpSecurity http, Tokens tokens, KeyAccess keys, Settings settings, Environment environment) {
        boolean ownMetricsPort = ManagementPortType.get(environment) == ManagementPortType.DIFFERENT;
        Refusal adminsOnly = Refusal.forbidden("Only an admin may do this", "Bunu yalnızca yöneticiler yapabilir");
        // With no cookies there is no session, and nothing for a forged request to ride on.
        return http.csrf(AbstractHttpConfigurer::disable)
                .logout(AbstractHttpConfigurer::disable)
                .requestCache(AbstractHttpConfigurer::disable)
                .servletApi(AbstractHttpConfigurer::disable)
                .cors(AbstractHttpConfigurer::disable)
                // Other hosts under this one's name are not Hakem's to speak for.
                .headers(headers -> headers.httpStrictTransportSecurity(hsts -> hsts.includeSubDomains(false)
                        .maxAgeInSeconds(settings.hstsMaxAge().toSeconds())))
                .sessionManagement(sessions -> sessions.sessionCreationPolicy(SessionCreationPolicy.STATELESS))
                .addFilterBefore(new BearerFilter(tokens, keys), AnonymousAuthenticationFilter.class)
                .authorizeHttpRequests(routes -> {
                    routes.requestMatchers("/api/admin/**").hasRole("ADMIN");
                    routes.requestMatchers("/actuator/health/**").permitAll();
                    if (!ownMetricsPort) {
                        routes.requestMatchers("/actuator/**").hasRole("ADMIN");
                    }
                    routes.anyRequest().permitAll();
                })
                .exceptionHandling(errors -> errors.authenticationEntryPoint((request, response, cause) ->
                                ErrorReplies.send(Refused.unauthenticated().refusal(), request, response))
                        .accessDeniedHandler(
                                (request, response, cause) -> ErrorReplies.send(adminsOnly, request, response)))
                .build();
    }

    /** Timing each filter costs more than the filters do. */
    @Bean
    static SecurityObservationSettings observations() {
        return SecurityObservationSettings.noObservations();
    }

    /** Tomcat refuses control characters in headers. Spring's further check would refuse some UTF-8 idempotency keys. */
    @Bean
    static HttpFirewall firewall() {
        StrictHttpFirewall firewall = new StrictHttpFirewall();
        firewall.setAllowedHeaderValues(value -> true);
        return firewall;
    }

    @Override
    public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
        resolvers.add(new CallerParameters());
    }

    private static final class CallerParameters implements HandlerMethodArgumentResolver {
        @Override
        public boolean supportsParameter(MethodParameter parameter) {
            return parameter.getParameterType() == Caller.class;
        }

        @Override
        public @Nullable Object resolveArgument(
                MethodParameter parameter,
                @Nullable ModelAndViewContainer container,
                NativeWebRequest request,
                @Nullable WebDataBinderFactory binders) {
            Authentication authentication = SecurityContextHolder.getContext().getAuthentication();
            if (authentication != null && authentication.getPrincipal() instanceof Caller caller) {
                return caller;
            }
            if (parameter.isOptional()) {
                return null;
            }
            throw Refused.unauthenticated();
        }
    }
}
