package dev.tessera.social.guild;

import java.util.List;

/** One of a guild's ranks. */
public record Rank(String name, List<String> permissions) {
    static final String INVITE = "invite";
    static final String KICK = "kick";
    static final String ASSIGN = "assign";
    static final String MOTD = "motd";
    static final String DEPOSIT = "deposit";
    static final String WITHDRAW = "withdraw";

    static final List<String> ALL = List.of(INVITE, KICK, ASSIGN, MOTD, DEPOSIT, WITHDRAW);
    static final List<Rank> FIRST_RANKS =
            List.of(new Rank("Leader", ALL), new Rank("Officer", ALL), new Rank("Member", List.of(DEPOSIT)));
}
