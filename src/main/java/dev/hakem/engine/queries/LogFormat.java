package dev.hakem.engine.queries;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.hakem.engine.lifecycle.Receipt;
import dev.hakem.platform.json.Json;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The bytes of a packed log, as docs/packed-logs.md gives them. They are stored, so a change needs a new number. */
public final class LogFormat {
    private static final int NUMBER = 1;

    /** PostgreSQL's text has no NUL, and UTF-8 has no 0xFF. */
    private static final byte END = 0;

    private static final byte ABSENT = (byte) 0xFF;

    private static final byte HASH_OF_MOVE = 0;
    private static final byte HASH_FOLLOWS = 1;

    /** Past this, parsing a move at every read costs more than its hash's bytes. */
    private static final int MAX_REHASHED_CHARS = 256;

    private LogFormat() {}

    /** The rows must be a whole log, in order. A deflater is costly to make, so the caller lends one. */
    public static byte[] write(List<EventRow> rows, Deflater deflater) {
        ByteArrayOutputStream texts = new ByteArrayOutputStream();
        ByteArrayOutputStream keys = new ByteArrayOutputStream();
        ByteArrayOutputStream numbers = new ByteArrayOutputStream();
        writeNumber(texts, rows.size());
        long before = 0;
        for (EventRow row : rows) {
            writeText(texts, row.kind());
            writeText(texts, row.status());
            writeText(texts, row.seat());
            writeText(texts, row.playerId());
            writeText(texts, row.move());
            writeText(texts, row.effect());
            writeText(texts, row.dealt());
            writeText(texts, row.detail());
            writeText(keys, row.key());
            writeNumber(numbers, row.at() - before);
            before = row.at();
            if (row.key() != null) {
                writeHash(numbers, row);
            }
        }
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        packed.write(NUMBER);
        deflater.reset();
        try (OutputStream zlib = new DeflaterOutputStream(packed, deflater, 4096, true)) {
            // A flush ends a block, so each part gets a code that suits its own alphabet.
            texts.writeTo(zlib);
            zlib.flush();
            keys.writeTo(zlib);
            zlib.flush();
            numbers.writeTo(zlib);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return packed.toByteArray();
    }

    public static List<EventRow> read(byte[] packed) {
        if (packed[0] != NUMBER) {
            throw new IllegalStateException("A packed log has format " + packed[0] + ", which needs a later release");
        }
        ByteBuffer texts = inflate(packed);
        int count = Math.toIntExact(readNumber(texts));
        ByteBuffer keys = afterTexts(texts, 8 * count);
        ByteBuffer numbers = afterTexts(keys, count);
        List<EventRow> rows = new ArrayList<>(count);
        long at = 0;
        for (int version = 1; version <= count; version++) {
            at += readNumber(numbers);
            String kind = requireNonNull(readText(texts));
            String status = requireNonNull(readText(texts));
            String seat = readText(texts);
            String playerId = readText(texts);
            String move = readText(texts);
            String effect = readText(texts);
            String dealt = readText(texts);
            String detail = readText(texts);
            String key = readText(keys);
            long hash = key == null ? 0 : readHash(numbers, move);
            rows.add(new EventRow(version, at, kind, status, seat, playerId, move, effect, dealt, detail, key, hash));
        }
        return rows;
    }

    private static ByteBuffer inflate(byte[] packed) {
        try (InputStream zlib = new InflaterInputStream(new ByteArrayInputStream(packed, 1, packed.length - 1))) {
            return ByteBuffer.wrap(zlib.readAllBytes());
        } catch (IOException e) {
            throw new IllegalStateException("A packed log is damaged", e);
        }
    }

    /** Most moves are stored as they were sent, and their hashes, which don't compress, can then be made again. */
    private static void writeHash(ByteArrayOutputStream out, EventRow row) {
        String move = row.move();
        if (move != null && move.length() <= MAX_REHASHED_CHARS && hashOf(move) == row.requestHash()) {
            out.write(HASH_OF_MOVE);
        } else {
            out.writeBytes(ByteBuffer.allocate(1 + Long.BYTES)
                    .put(HASH_FOLLOWS)
                    .putLong(row.requestHash())
                    .array());
        }
    }

    private static long readHash(ByteBuffer in, @Nullable String move) {
        return in.get() == HASH_OF_MOVE ? hashOf(requireNonNull(move)) : in.getLong();
    }

    private static long hashOf(String move) {
        return Receipt.of("", "move", Json.read(move, JsonNode.class)).requestHash();
    }

    private static void writeText(ByteArrayOutputStream out, @Nullable String text) {
        if (text != null) {
            out.writeBytes(text.getBytes(UTF_8));
        }
        out.write(text == null ? ABSENT : END);
    }

    @SuppressWarnings("ByteBufferBackingArray")
    private static @Nullable String readText(ByteBuffer in) {
        int start = in.position();
        return skipText(in) == ABSENT ? null : new String(in.array(), start, in.position() - 1 - start, UTF_8);
    }

    private static ByteBuffer afterTexts(ByteBuffer in, int count) {
        ByteBuffer rest = in.duplicate();
        for (int i = 0; i < count; i++) {
            skipText(rest);
        }
        return rest;
    }

    /** Returns the byte that ended it. */
    private static byte skipText(ByteBuffer in) {
        byte last = in.get();
        while (last != END && last != ABSENT) {
            last = in.get();
        }
        return last;
    }

    private static void writeNumber(ByteArrayOutputStream out, long number) {
        long rest = number;
        for (; rest >>> 7 != 0; rest >>>= 7) {
            out.write((int) rest | 0x80);
        }
        out.write((int) rest);
    }

    private static long readNumber(ByteBuffer in) {
        long number = 0;
        for (int shift = 0; ; shift += 7) {
            byte next = in.get();
            number |= (next & 0x7FL) << shift;
            if (next >= 0) {
                return number;
            }
        }
    }
}
