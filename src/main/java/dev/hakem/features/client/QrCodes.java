package dev.hakem.features.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.zxing.BarcodeFormat;
import com.google.zxing.EncodeHintType;
import com.google.zxing.WriterException;
import com.google.zxing.common.BitMatrix;
import com.google.zxing.qrcode.QRCodeWriter;
import com.google.zxing.qrcode.decoder.ErrorCorrectionLevel;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import java.util.Map;
import java.util.regex.Pattern;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Draws a link that is shared. The browser sends it whole, since behind a proxy only the browser knows the origin. */
@RestController
class QrCodes {
    private static final int LONGEST = 1024;
    private static final Pattern LINK = Pattern.compile("https?://(?![/?#])[!-~]+");

    @GetMapping("/qr.svg")
    ResponseEntity<byte[]> draw(@RequestParam(defaultValue = "") String link) throws WriterException {
        if (link.length() > LONGEST || !LINK.matcher(link).matches()) {
            throw new InvalidInput(
                    "link",
                    Text.of(
                            "must be an http or https address of at most %d ASCII characters",
                            "en çok %d ASCII karakterlik bir http ya da https adresi olmalı", LONGEST));
        }
        BitMatrix code = new QRCodeWriter()
                .encode(
                        link,
                        BarcodeFormat.QR_CODE,
                        0,
                        0,
                        Map.of(EncodeHintType.ERROR_CORRECTION, ErrorCorrectionLevel.M));
        StringBuilder dark = new StringBuilder();
        for (int y = 0; y < code.getHeight(); y++) {
            for (int x = 0; x < code.getWidth(); x++) {
                if (code.get(x, y)) {
                    dark.append('M').append(x).append(' ').append(y).append("h1v1h-1z");
                }
            }
        }
        String svg = """
                <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %1$s %1$s" shape-rendering="crispEdges">\
                <path d="M0 0h%1$sv%1$sH0z" fill="#fffdf8"/><path d="%2$s" fill="#2d1f17"/></svg>""".formatted(code.getWidth(), dark);
        return ResponseEntity.ok()
                .contentType(MediaType.valueOf("image/svg+xml"))
                .body(svg.getBytes(UTF_8));
    }
}
