package dev.tessera.social.guild;

import dev.tessera.social.game.Tidings;
import dev.tessera.social.players.Notifier;
import dev.tessera.social.players.Player;
import java.util.LinkedHashSet;
import java.util.Set;
import org.springframework.stereotype.Component;

/** Tells a guild's members, and their cells, what has changed. Thread-safe. */
@Component
record GuildNews(Notifier notifier, Tidings tidings) {
    private record Changed(String guild, String name, String change) {}

    /**
     * @param guild as it was before
     * @param concerned also told, if it is no member
     */
    void tell(Guild guild, Player concerned, String change) {
        Set<Long> everyone = new LinkedHashSet<>(Player.ids(guild.players()));
        everyone.add(concerned.id());
        notifier.tellAll(
                guild.realm(),
                guild.id(),
                everyone,
                "guild.changed",
                new Changed(guild.name(), concerned.name(), change));
    }

    /** For a change of the player's membership or rank. */
    void tellWithCell(Guild guild, Player concerned, String change) {
        tell(guild, concerned, change);
        tidings.changed(concerned);
    }

    /** For a change of everyone's. */
    void tellWithCells(Guild guild, Player by, String change) {
        tell(guild, by, change);
        guild.players().forEach(tidings::changed);
    }
}
