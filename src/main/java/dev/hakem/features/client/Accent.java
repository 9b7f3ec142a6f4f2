package dev.hakem.features.client;

import java.util.Locale;

/** A venue's colour, darkened or lightened for each use only as far as its text needs. Colours are {@code 0xrrggbb}. */
record Accent(int colour) {
    /** WCAG's least for small text is 4.5. */
    private static final double READABLE = 4.6;

    private static final int BLACK = 0;
    private static final int WHITE = 0xffffff;

    /** The hardest backgrounds to read on: {@code --sunk} in the client's two themes. */
    private static final int LIGHT_GROUND = 0xf3e9d6;

    private static final int DARK_GROUND = 0x312823;

    static Accent of(String hex) {
        return new Accent(Integer.parseInt(hex.substring(1), 16));
    }

    /** What replaces the theme's own accent. */
    String styles() {
        int fill = readableOn(WHITE, BLACK);
        return String.format(
                Locale.ROOT,
                ":root { --tea: var(--if-light, #%06x) var(--if-dark, #%06x); --tea-fill: #%06x; --tea-edge: #%06x; }",
                readableOn(LIGHT_GROUND, BLACK),
                readableOn(DARK_GROUND, WHITE),
                fill,
                mix(fill, BLACK, 35));
    }

    private int readableOn(int ground, int toward) {
        int percent = 0;
        while (contrast(mix(colour, toward, percent), ground) < READABLE) {
            percent++;
        }
        return mix(colour, toward, percent);
    }

    private static int mix(int from, int to, int percent) {
        int mixed = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            mixed |= ((((from >> shift) & 255) * (100 - percent) + ((to >> shift) & 255) * percent) / 100) << shift;
        }
        return mixed;
    }

    private static double contrast(int one, int other) {
        double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
        return Math.max(ratio, 1 / ratio);
    }

    private static double luminance(int colour) {
        return 0.2126 * linear(colour >> 16) + 0.7152 * linear(colour >> 8) + 0.0722 * linear(colour);
    }

    private static double linear(int channel) {
        double value = (channel & 255) / 255.0;
        return value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4);
    }
}
