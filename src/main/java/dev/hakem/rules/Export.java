package dev.hakem.rules;

/** A game in its own notation. {@code extension} ends the file's name, such as {@code pgn}. */
public record Export(String mediaType, String extension, String text) {}
