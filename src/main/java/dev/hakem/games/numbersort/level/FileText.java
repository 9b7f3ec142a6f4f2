package dev.hakem.games.numbersort.level;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hakem.rules.Text;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;

/** The text of a JSON file, in whichever Unicode encoding an editor saved it. */
final class FileText {
    private FileText() {}

    /** Bytes that are no valid text are refused, since a legacy code page could only be guessed. */
    static String decode(byte[] bytes) {
        Charset charset = charsetOf(bytes);
        CharBuffer text = CharBuffer.allocate(bytes.length);
        boolean broken =
                charset.newDecoder().decode(ByteBuffer.wrap(bytes), text, true).isError();
        String decoded = text.flip().toString();
        if (broken) {
            throw LevelFile.broken(Text.of(
                    "line %d is not valid %s text; save the file as UTF-8",
                    "satır %d geçerli %s metni değil; dosyayı UTF-8 olarak kaydedin",
                    (decoded + ".").lines().count(),
                    charset.name()));
        }
        int first = 0;
        while (first < decoded.length() && decoded.charAt(first) == '\uFEFF') {
            first++;
        }
        return decoded.substring(first);
    }

    /** A file starts with a byte-order mark or an ASCII character, whose zero bytes give the encoding away. */
    private static Charset charsetOf(byte[] bytes) {
        if (bytes.length < Integer.BYTES) {
            return UTF_8;
        }
        int head = ByteBuffer.wrap(bytes).getInt();
        int firstTwo = head >>> 16;
        if (firstTwo == 0) {
            return Charset.forName("UTF-32BE");
        }
        if ((head & 0xFFFF) == 0) {
            return Charset.forName("UTF-32LE");
        }
        if (firstTwo == 0xFEFF || bytes[0] == 0) {
            return UTF_16BE;
        }
        return firstTwo == 0xFFFE || bytes[1] == 0 ? UTF_16LE : UTF_8;
    }
}
