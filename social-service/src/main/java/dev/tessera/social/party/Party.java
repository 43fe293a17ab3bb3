package dev.tessera.social.party;

import dev.tessera.social.players.Player;
import java.util.List;

/** @param members the longest first, the leader among them */
public record Party(long id, Player leader, List<Player> members) {}
