package dev.hakem.web;

import com.google.zxing.ReaderException;
import com.google.zxing.qrcode.decoder.Decoder;
import com.microsoft.playwright.Locator;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import javax.imageio.ImageIO;

/**
 * Reads a QR code as the page shows it. ZXing's detector misses about one code in a hundred in a single still, where a
 * camera has further frames, so this lays each size of grid over the picture instead.
 */
final class QrReader {
    private static final int MARGIN = 4;

    private QrReader() {}

    static String read(Locator picture) {
        picture.evaluate("image => image.decode()");
        try {
            return read(ImageIO.read(new ByteArrayInputStream(picture.screenshot())));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String read(BufferedImage image) {
        AssertionError unreadable = new AssertionError("The code can't be read");
        for (int side = 21; side <= 177; side += 4) {
            try {
                return new Decoder().decode(modules(image, side)).getText();
            } catch (ReaderException e) {
                unreadable.addSuppressed(e);
            }
        }
        throw unreadable;
    }

    private static boolean[][] modules(BufferedImage image, int side) {
        double across = (double) image.getWidth() / (side + 2 * MARGIN);
        double down = (double) image.getHeight() / (side + 2 * MARGIN);
        boolean[][] dark = new boolean[side][side];
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                int pixel = image.getRGB((int) ((MARGIN + x + 0.5) * across), (int) ((MARGIN + y + 0.5) * down));
                dark[y][x] = new Color(pixel).getGreen() < 128;
            }
        }
        return dark;
    }
}
