package dev.hakem.players.auth;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.hakem.platform.errors.Refused;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.security.crypto.argon2.Argon2PasswordEncoder;
import org.springframework.security.crypto.password.PasswordEncoder;
import org.springframework.stereotype.Component;

/** Argon2id hashes. Each takes 19 MiB and a core, so only a few run at once. */
@Component
public class Passwords {
    private static final int MIN_LENGTH = 8;
    private static final int MAX_LENGTH = 128;

    private final PasswordEncoder argon2;
    private final Semaphore turns =
            new Semaphore(Math.min(4, Runtime.getRuntime().availableProcessors()), true);

    Passwords(PasswordEncoder argon2) {
        this.argon2 = argon2;
    }

    @Bean
    static PasswordEncoder passwordEncoder() {
        return new Argon2PasswordEncoder(16, 32, 1, 19 * 1024, 2);
    }

    public static String check(@Nullable String password) {
        String given = InvalidInput.required("password", password);
        if (!isPossible(given)) {
            throw new InvalidInput(
                    "password",
                    Text.of(
                            "must have %d to %d characters",
                            "%d ile %d karakter arasında olmalı", MIN_LENGTH, MAX_LENGTH));
        }
        return given;
    }

    static boolean isPossible(String password) {
        int length = password.codePointCount(0, password.length());
        return length >= MIN_LENGTH
                && length <= MAX_LENGTH
                && UTF_8.newEncoder().canEncode(password);
    }

    public String hash(String password) {
        return inTurn(() -> requireNonNull(argon2.encode(password)));
    }

    boolean matches(String password, @Nullable String hash) {
        return hash != null && isPossible(password) && inTurn(() -> argon2.matches(password, hash));
    }

    private <T> T inTurn(Supplier<T> work) {
        try {
            if (turns.tryAcquire(10, TimeUnit.SECONDS)) {
                try {
                    return work.get();
                } finally {
                    turns.release();
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        throw Refused.crowded(
                new Text("Too many people are signing in at once", "Aynı anda çok fazla kişi giriş yapıyor"));
    }
}
