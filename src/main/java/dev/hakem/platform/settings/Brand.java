package dev.hakem.platform.settings;

import dev.hakem.platform.errors.StartupFailure;
import java.io.File;
import java.net.URI;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * What the browser client is called, and how it looks.
 *
 * @param logo a picture's file, or its web address
 * @param colour as {@code #rrggbb}
 */
public record Brand(
        @DefaultValue(OWN_NAME) String name,
        @Nullable String logo,
        @Nullable String colour) {
    public static final String OWN_NAME = "Hakem";

    private static final int LONGEST_NAME = 40;
    private static final int LARGEST_LOGO = 1 << 20;

    public Brand {
        name = name.isBlank() ? OWN_NAME : name.strip();
        if (!name.matches("\\P{Cc}{1," + LONGEST_NAME + "}")) {
            throw new StartupFailure(
                    "hakem.brand.name won't fit the header.",
                    "Keep it to one line of " + LONGEST_NAME + " characters.");
        }
        logo = logo == null || logo.isBlank() ? null : checkedLogo(logo.strip());
        colour = colour == null ? null : sixDigits(colour.strip());
    }

    /** Null unless the logo is on the web. */
    public @Nullable URI logoAddress() {
        return logo != null && isAddress(logo) ? URI.create(logo) : null;
    }

    private static boolean isAddress(String logo) {
        return logo.contains("://");
    }

    private static String checkedLogo(String logo) {
        if (isAddress(logo)) {
            return WebAddress.of("hakem.brand.logo", logo).toASCIIString();
        }
        File file = new File(logo);
        if (!file.isFile() || !file.canRead()) {
            throw new StartupFailure(
                    "hakem.brand.logo can't be read: " + file.getAbsolutePath(), "Give a picture's path or address.");
        }
        if (!logo.matches("(?i).*\\.(png|jpe?g|webp|svg)") || file.length() > LARGEST_LOGO) {
            throw new StartupFailure(
                    "hakem.brand.logo is not a picture that phones can load quickly.",
                    "Use a .png, .jpg, .webp or .svg file of at most 1 MiB.");
        }
        return logo;
    }

    /** The hash may be left out, since it starts a comment in a shell and in YAML. */
    private static String sixDigits(String colour) {
        if (!colour.matches("#?(\\p{XDigit}{3}){1,2}")) {
            throw new StartupFailure(
                    "hakem.brand.colour is not a colour.",
                    "Write it in hex, as in \"#1f6f4a\". YAML needs the quotes.");
        }
        String digits = colour.replace("#", "").toLowerCase(Locale.ROOT);
        return "#" + (digits.length() == 3 ? digits.replaceAll("\\w", "$0$0") : digits);
    }
}
