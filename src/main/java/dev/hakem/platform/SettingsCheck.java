package dev.hakem.platform;

import java.util.stream.Collectors;
import org.springframework.boot.context.properties.bind.BindException;
import org.springframework.boot.context.properties.bind.BindHandler;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.bind.UnboundConfigurationPropertiesException;
import org.springframework.boot.context.properties.bind.handler.NoUnboundElementsBindHandler;
import org.springframework.boot.context.properties.source.UnboundElementsSourceFilter;
import org.springframework.context.ApplicationContextInitializer;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.core.NestedExceptionUtils;

/** Reads the settings before anything has started, so that a slip is told at once and alone. */
final class SettingsCheck implements ApplicationContextInitializer<ConfigurableApplicationContext> {
    private static final String SEE = "docs/configuration.md lists the settings.";

    @Override
    public void initialize(ConfigurableApplicationContext context) {
        try {
            Binder.get(context.getEnvironment())
                    .bindOrCreate(
                            "hakem",
                            Bindable.of(Settings.class),
                            new NoUnboundElementsBindHandler(BindHandler.DEFAULT, new UnboundElementsSourceFilter()));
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
}
