package dev.hakem.players.provider;

import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.json.Words;
import dev.hakem.platform.refusal.Refusal;
import dev.hakem.platform.text.UserText;
import dev.hakem.rules.Text;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The checks that an outside token can fail, each with its words for whoever is setting the provider up. */
public enum TokenCheck {
    PROVIDER(
            "this server has no identity provider (hakem.auth.jwks-uri)",
            "bu sunucunun kimlik sağlayıcısı yok (hakem.auth.jwks-uri)"),
    FORMAT("it is not a signed JWT", "imzalı bir JWT değil"),
    TYP("its typ is %s, and must be JWT or at+jwt", "typ değeri %s; JWT ya da at+jwt olmalı"),
    ALG("its alg is %s, and must be RSA, ECDSA or Ed25519", "alg değeri %s; RSA, ECDSA ya da Ed25519 olmalı"),
    KID(
            "the provider has no key with the kid %s for %s (hakem.auth.jwks-uri)",
            "sağlayıcıda kid değeri %s olan bir %s anahtarı yok (hakem.auth.jwks-uri)"),
    SIGNATURE(
            "the provider's key did not sign it (hakem.auth.jwks-uri)",
            "sağlayıcının anahtarıyla imzalanmamış (hakem.auth.jwks-uri)"),
    ISS(
            "its iss is %s, and must be exactly %s (hakem.auth.issuer)",
            "iss değeri %s; tam olarak %s olmalı (hakem.auth.issuer)"),
    AUD(
            "its audience is %s, and must hold %s (hakem.auth.audience)",
            "hedef kitlesi %s; %s içermeli (hakem.auth.audience)"),
    EXP("its exp is %s, and must be in the future", "exp değeri %s; gelecekte olmalı"),
    NBF("it is not valid before %s", "%s öncesinde geçerli değil"),
    SUB(
            "its sub must have 1 to 255 characters, and no control characters",
            "sub değeri 1 ile 255 karakter arasında olmalı ve denetim karakteri içermemeli"),
    IAT("it was issued before its account was erased", "hesabı silinmeden önce verilmiş");

    /** The detail of the refusal that names the check. */
    public static final String DETAIL = "check";

    private static final int MAX_SHOWN = 200;

    private final String english;
    private final String turkish;

    TokenCheck(String english, String turkish) {
        this.english = english;
        this.turkish = turkish;
    }

    public Refused failed(@Nullable Object... values) {
        Object[] shown = Arrays.stream(values).map(TokenCheck::quoted).toArray();
        return new Refused(Refusal.of(
                        401,
                        "unauthenticated",
                        "The token is refused: %s",
                        "Oturum anahtarı reddedildi: %s",
                        Text.of(english, turkish, shown))
                .with(DETAIL, Words.of(this)));
    }

    /** Anyone can write a token, and its values go into the log. */
    private static String quoted(@Nullable Object value) {
        if (value == null) {
            return "null";
        }
        StringBuilder kept = new StringBuilder();
        value.toString()
                .codePoints()
                .limit(MAX_SHOWN)
                .map(point -> UserText.isControl(point) ? '\uFFFD' : point)
                .forEach(kept::appendCodePoint);
        return Json.write(kept.toString());
    }
}
