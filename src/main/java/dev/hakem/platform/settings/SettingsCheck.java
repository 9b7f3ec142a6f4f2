package dev.hakem.platform.settings;

import dev.hakem.platform.errors.StartupFailure;
import jakarta.validation.ConstraintViolation;
import jakarta.validation.Validation;
import jakarta.validation.ValidatorFactory;
import jakarta.validation.valueextraction.ExtractedValue;
import jakarta.validation.valueextraction.UnwrapByDefault;
import jakarta.validation.valueextraction.ValueExtractor;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.hibernate.validator.HibernateValidator;
import org.hibernate.validator.messageinterpolation.ParameterMessageInterpolator;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.properties.bind.BindException;
import org.springframework.boot.context.properties.bind.BindHandler;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.bind.DataObjectPropertyName;
import org.springframework.boot.context.properties.bind.UnboundConfigurationPropertiesException;
import org.springframework.boot.context.properties.bind.handler.NoUnboundElementsBindHandler;
import org.springframework.boot.context.properties.source.UnboundElementsSourceFilter;
import org.springframework.context.ApplicationContextInitializer;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.core.env.Environment;
import org.springframework.util.unit.DataSize;
import org.springframework.web.context.WebApplicationContext;

/** Tries the settings and the port before anything has started, so that a slip is told at once, and changes nothing. */
final class SettingsCheck implements ApplicationContextInitializer<ConfigurableApplicationContext> {
    private static final Logger LOG = LoggerFactory.getLogger(SettingsCheck.class);

    static final String SEE = "docs/operators/configuration.md lists the settings.";

    @Override
    public void initialize(ConfigurableApplicationContext context) {
        UnknownVariables.warnings(
                        context.getEnvironment().getSystemEnvironment().keySet())
                .forEach(LOG::warn);
        checkSettings(context.getEnvironment());
        checkContextPath(context.getEnvironment());
        if (context instanceof WebApplicationContext) {
            checkPort(context.getEnvironment());
        }
    }

    /** A first start would otherwise make the admin's password, and show it only above its failure. */
    private static void checkPort(Environment environment) {
        String port = environment.getProperty("server.port", "8080").strip();
        String address = environment.getProperty("server.address");
        try (ServerSocket trial = new ServerSocket()) {
            trial.bind(new InetSocketAddress(
                    address == null ? null : InetAddress.getByName(address), Integer.parseInt(port)));
        } catch (IOException | IllegalArgumentException e) {
            throw new StartupFailure(
                    "Can't listen on port " + port + ": " + e.getMessage(),
                    "Stop the program that has that port, or choose another, as in --server.port=9000.");
        }
    }

    private static void checkContextPath(Environment environment) {
        String path = environment.getProperty("server.servlet.context-path", "").strip();
        if (!path.isEmpty() && !path.startsWith("/")) {
            throw new StartupFailure(
                    "server.servlet.context-path doesn't start with a slash.", "Write it as in /games.");
        }
    }

    private static void checkSettings(Environment environment) {
        try {
            checkRanges(Binder.get(environment)
                    .bindOrCreate(
                            "hakem",
                            Bindable.of(Settings.class),
                            new NoUnboundElementsBindHandler(BindHandler.DEFAULT, new UnboundElementsSourceFilter())));
        } catch (BindException e) {
            // Values are left out, since some are secrets.
            if (e.getCause() instanceof UnboundConfigurationPropertiesException unknown) {
                String names = unknown.getUnboundProperties().stream()
                        .map(each -> each.getName().toString())
                        .collect(Collectors.joining(", "));
                throw new StartupFailure("There is no such setting: " + names + ".", "Check the spelling. " + SEE);
            }
            throw NestedExceptionUtils.getMostSpecificCause(e) instanceof StartupFailure clear
                    ? clear
                    : new StartupFailure(
                            "The value of " + e.getName() + " can't be read.",
                            "Write it as its default is written. " + SEE);
        }
    }

    private static void checkRanges(Settings settings) {
        try (ValidatorFactory validators = Validation.byProvider(HibernateValidator.class)
                .configure()
                .addValueExtractor(new SizeInBytes())
                .defaultLocale(Locale.ENGLISH)
                .messageInterpolator(new ParameterMessageInterpolator(Set.of(), Locale.ENGLISH, false))
                .buildValidatorFactory()) {
            for (ConstraintViolation<Settings> fault : validators.getValidator().validate(settings)) {
                String name = DataObjectPropertyName.toDashedForm(
                        fault.getPropertyPath().toString());
                throw new StartupFailure("hakem." + name + " " + fault.getMessage() + ".", SEE);
            }
        }
    }

    @UnwrapByDefault
    private static final class SizeInBytes implements ValueExtractor<@ExtractedValue(type = Long.class) DataSize> {
        @Override
        public void extractValues(DataSize size, ValueReceiver receiver) {
            receiver.value(null, size.toBytes());
        }
    }
}
