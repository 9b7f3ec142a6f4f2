package dev.hakem.platform.tomcat;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * One request's bytes, gathered until its end. It only finds that end: Tomcat parses the same bytes and alone judges them,
 * so where the two disagree, Tomcat meets the end of its input and the connection is closed.
 */
final class IncomingRequest {
    private enum Part {
        REQUEST_LINE,
        HEADERS,
        BODY,
        CHUNK_SIZE,
        CHUNK,
        TRAILERS,
        WHOLE,
        /** Malformed or too large. Enough has come for Tomcat or the route to refuse it. */
        BROKEN
    }

    /** After a request line that ends so, Tomcat reads the headers, even if it then refuses the protocol. */
    private static final Pattern PROTOCOL = Pattern.compile("[HTP0-9.][HTP/0-9.]*");

    private final int longestHead;
    private final long largestBody;
    private byte[] bytes = new byte[512];
    private int length;
    private int lineStart;
    private Part part = Part.REQUEST_LINE;
    private String requestLine = "";
    private @Nullable String language;
    private boolean chunked;
    private boolean expectsContinue;
    /** Of the body, or of the present chunk with its line end. */
    private long missing;

    private long inChunks;

    IncomingRequest(int longestHead, long largestBody) {
        this.longestHead = longestHead;
        this.largestBody = largestBody;
    }

    /** Takes what belongs to this request, and leaves what follows it. */
    void take(ByteBuffer input) {
        while (input.hasRemaining() && !isOver()) {
            if (part == Part.BODY || part == Part.CHUNK) {
                takeContent(input);
            } else {
                takeOfLine(input.get());
            }
            // Small chunks, or long extensions, may take as much again as the body does.
            if (length > longestHead + (inHead() ? 0 : 2 * largestBody)) {
                part = Part.BROKEN;
            }
        }
    }

    boolean isOver() {
        return part == Part.WHOLE || part == Part.BROKEN;
    }

    /** If so, the client may still be sending, and where its next request starts is unknown. */
    boolean isBroken() {
        return part == Part.BROKEN;
    }

    /** True once, when the client is waiting to be asked for its body. */
    boolean takeExpectation() {
        boolean due = expectsContinue && !inHead() && !isOver();
        expectsContinue &= !due;
        return due;
    }

    String requestLine() {
        return requestLine;
    }

    @Nullable
    String language() {
        return language;
    }

    int heapBytes() {
        return bytes.length;
    }

    ByteBuffer bytes() {
        return ByteBuffer.wrap(bytes, 0, length);
    }

    private boolean inHead() {
        return part == Part.REQUEST_LINE || part == Part.HEADERS;
    }

    private void takeContent(ByteBuffer input) {
        int count = (int) Math.min(missing, input.remaining());
        makeRoom(count);
        input.get(bytes, length, count);
        length += count;
        lineStart = length;
        missing -= count;
        if (part == Part.CHUNK) {
            inChunks += count;
            if (missing == 0) {
                inChunks -= 2;
                part = Part.CHUNK_SIZE;
            }
            part = inChunks > largestBody + 2 ? Part.BROKEN : part;
        } else if (missing == 0) {
            part = Part.WHOLE;
        }
    }

    private void takeOfLine(byte next) {
        makeRoom(1);
        bytes[length++] = next;
        if (next == '\n') {
            endLine(new String(bytes, lineStart, length - lineStart, ISO_8859_1).stripTrailing());
            lineStart = length;
        } else if (part == Part.REQUEST_LINE && next < ' ' && next != '\r' && next != '\t') {
            // Such as TLS on the plain port, whose client would wait for ever.
            part = Part.BROKEN;
        }
    }

    private void endLine(String line) {
        if (part == Part.REQUEST_LINE) {
            if (!line.isEmpty()) {
                requestLine = line;
                part = PROTOCOL.matcher(line)
                                .region(line.lastIndexOf(' ') + 1, line.length())
                                .matches()
                        ? Part.HEADERS
                        : Part.BROKEN;
            }
        } else if (part == Part.CHUNK_SIZE) {
            long size = number(StringUtils.substringBefore(line, ';'), 16);
            missing = size + 2;
            part = size < 0 ? Part.BROKEN : size == 0 ? Part.TRAILERS : Part.CHUNK;
        } else if (line.isEmpty()) {
            part = part == Part.TRAILERS ? Part.WHOLE : afterHead();
        } else if (part == Part.HEADERS) {
            header(line);
        }
    }

    private Part afterHead() {
        if (chunked) {
            return Part.CHUNK_SIZE;
        }
        return missing < 0 || missing > largestBody ? Part.BROKEN : missing == 0 ? Part.WHOLE : Part.BODY;
    }

    private void header(String line) {
        if (isNamed(line, "content-length:")) {
            missing = number(value(line), 10);
        } else if (isNamed(line, "transfer-encoding:")) {
            chunked = true;
        } else if (isNamed(line, "accept-language:")) {
            language = value(line);
        } else if (isNamed(line, "expect:") && value(line).equalsIgnoreCase("100-continue")) {
            expectsContinue = requestLine.endsWith("1.1");
            // Left out, or Tomcat would ask for the body a second time.
            length = lineStart;
        }
    }

    private static boolean isNamed(String line, String name) {
        return line.regionMatches(true, 0, name, 0, name.length());
    }

    private static String value(String line) {
        return StringUtils.substringAfter(line, ':').strip();
    }

    /** Negative if it is none. */
    private static long number(String text, int radix) {
        try {
            return Math.min(Long.parseLong(text.strip(), radix), Long.MAX_VALUE / 2);
        } catch (NumberFormatException e) {
            return -1;
        }
    }

    /** By what has come, never by what was announced. */
    private void makeRoom(int more) {
        if (length + more > bytes.length) {
            long most = part == Part.BODY ? length + missing : Integer.MAX_VALUE - 8;
            bytes = Arrays.copyOf(bytes, (int) Math.min(most, Math.max(length + more, 2L * length)));
        }
    }
}
