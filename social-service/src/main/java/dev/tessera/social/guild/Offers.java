package dev.tessera.social.guild;

import dev.tessera.social.Refusal;
import dev.tessera.social.SocialSettings;
import dev.tessera.social.Sql;
import dev.tessera.social.Sweep;
import dev.tessera.social.players.Blocked;
import dev.tessera.social.players.Player;
import java.util.List;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The stored invitations to guilds, and applications. Change them only under the player's lock. Thread-safe. */
@Component
final class Offers {
    record Invitation(String guild, String from) {}

    record Application(String name, String text, long at) {}

    private final Sql sql;
    private final SocialSettings limits;

    Offers(JdbcClient jdbc, SocialSettings limits) {
        this.sql = new Sql(jdbc, Offers.class);
        this.limits = limits;
    }

    /** With the player as its own sender, an application. A second one replaces the first. */
    void add(Guild guild, Player player, Player sender, String text) {
        take(guild, player, sender.is(player));
        int most = about("most", guild, player, sender.is(player))
                .query(Integer.class)
                .single();
        Refusal.require(
                most < limits.maxRequests(),
                "too_many_invitations",
                "The guild or the player has " + most + " of those that are unanswered.");
        player.in(sql.named("add"))
                .param("guild", guild.id())
                .param("sender", sender.id())
                .param("text", text)
                .update();
    }

    /** Returns whether there was one. */
    boolean take(Guild guild, Player player, boolean applied) {
        return about("take", guild, player, applied).update() > 0;
    }

    List<Invitation> invitationsOf(Player player) {
        return player.in(sql.named("invitations")).query(Invitation.class).list();
    }

    /** The names of the guilds. */
    List<String> applicationsOf(Player player) {
        return player.in(sql.named("applied-to"))
                .query((row, number) -> row.getString("name"))
                .list();
    }

    /** Oldest first, and without those of players whom the reader has blocked. */
    List<Application> applicationsTo(Guild guild, Player reader) {
        return reader.in(sql.named("applications"))
                .param("guild", guild.id())
                .query(Application.class)
                .list();
    }

    /** Those to the player, and those that it made. */
    void removeAll(Player player) {
        player.in(sql.named("remove-all")).update();
    }

    @EventListener
    void blocked(Blocked block) {
        block.by()
                .in(sql.named("remove-between"))
                .param("other", block.other().id())
                .update();
    }

    @Sweep
    void expire() {
        sql.named("sweep")
                .param("seconds", limits.requestLifetime().toSeconds())
                .update();
    }

    private JdbcClient.StatementSpec about(String statement, Guild guild, Player player, boolean applied) {
        return player.in(sql.named(statement)).param("guild", guild.id()).param("applied", applied);
    }
}
