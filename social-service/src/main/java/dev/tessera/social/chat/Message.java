package dev.tessera.social.chat;

/** As clients get it. {@code to} is empty but for a whisper. */
record Message(String id, String channel, String from, String to, String text, long at) {
    static final String NEARBY = "nearby";
    static final String WHISPER = "whisper";
    static final String PARTY = "party";
    static final String GUILD = "guild";
    static final String REALM = "realm";
}
