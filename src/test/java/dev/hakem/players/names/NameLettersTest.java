package dev.hakem.players.names;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NameLettersTest {
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            ass      ; ass, ASS, aSs, Big Ass, a s s, A.S.S., as_s, BigAss, ASSHat, ass99, 99ass, 4ss, a55, @$$, big 4 s s,  ass!
            ass      ; аѕѕ, ΑЅЅ, ａｓｓ, ⓐⓢⓢ, 𝐚𝐬𝐬, a\u200Bss, äss, a\u0336s\u0336s\u0336
            shit     ; sh1t, SHlT, sh!t, ѕh1t, SHİT, sh|t
            Bad Word ; badword, bad-word, The BAD   W0RD, b a d w o r d
            göt      ; GÖT, g ö t, go\u0308t
            жаба     ; ЖАБА, жaбa
            scum     ; SCUΜ, ꜱᴄᴜᴍ, ѕсuм
            toast    ; ᴛᴏᴀꜱᴛ, 🆃🅾🅰🆂🆃, 🅣🅞🅐🅢🅣, 🇹🇴🇦🇸🇹, ⒯⒪⒜⒮⒯, ᵗᵒᵃˢᵗ, ŧøast, тоаѕт
            ᴛᴏᴀꜱᴛ    ; toast, ᴛᴏᴀꜱᴛ
            S***     ; S***, Big s***, s * * *
            S!!!     ; s!!!
            F**k     ; f**k
            sık      ; Sık, SIK
            ŞIK      ; şık, ŞIK
            a$$!     ; ass
            1488     ; Hans 1488, Hans1488, 14 88
            """)
    void isFoundIn(String word, String names) {
        assertThat(names.split(", ", -1)).allSatisfy(name -> {
            NameLetters letters = new NameLetters(name);

            assertThat(letters.hasWord(listOf(word))).as(name).isTrue();
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            ass  ; Cassandra, CLASSIC, Assassin, Bass, Hassan, cl4ss, Cl@ss, A55assin, Kas Sam, Jonas S, Player 455, as
            cunt ; Scunthorpe, SCUNTHORPE, S c unthorpe
            S*** ; Ali S, Player 5, S
            S... ; Ali S
            S!!! ; Ali S
            F**k ; FK Sarajevo
            s    ; Player 5
            bum  ; Burn, BURN
            burn ; Bum
            sık  ; sik, SİK
            ass  ; 🇦🇸🇸🇪
            sik  ; Sık Oynayan, Şık, ŞIK, Işık, Klasik, Eksik Parça
            göt  ; Got, Götz, Ergöt
            ali  ; All, Alice
            lol  ; Guest 101
            """)
    void isNotFoundIn(String word, String names) {
        assertThat(names.split(", ", -1)).noneMatch(name -> new NameLetters(name).hasWord(listOf(word)));
    }

    /** With neighbours in the list that begin alike. */
    private static NavigableSet<String> listOf(String word) {
        String skeleton = NameLetters.skeletonOf(word);
        return new TreeSet<>(List.of(skeleton, skeleton + "qq", skeleton.charAt(0) + "qq"));
    }
}
