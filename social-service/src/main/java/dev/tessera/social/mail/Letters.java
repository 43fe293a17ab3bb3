package dev.tessera.social.mail;

import dev.tessera.protocol.state.Deed;
import dev.tessera.social.SocialSettings;
import dev.tessera.social.Sql;
import dev.tessera.social.players.Notifier;
import dev.tessera.social.players.Player;
import dev.tessera.social.players.Players;
import dev.tessera.social.requests.DeedKeeper;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The stored letters. Change one only under its recipient's lock. Thread-safe. */
@Component
final class Letters implements DeedKeeper {
    /** How the keys of the platform's own letters begin. */
    static final String PLATFORM = "tessera.";

    record Counts(int fromPlayers, int returned, int unread) {}

    private final Sql sql;
    private final Players players;
    private final Notifier notifier;
    private final Leftovers leftovers;
    private final long lifetimeSeconds;

    Letters(JdbcClient jdbc, Players players, Notifier notifier, Leftovers leftovers, SocialSettings settings) {
        this.leftovers = leftovers;
        this.sql = new Sql(jdbc, Letters.class);
        this.players = players;
        this.notifier = notifier;
        this.lifetimeSeconds = settings.mailLifetime().toSeconds();
    }

    @Override
    public void keep(int realm, String key, Deed deed, long atMillis) {
        if (deed.hasMail()) {
            deliver(realm, deed.getMail());
        }
    }

    /** One for a character that has gone meanwhile expires at once. */
    void deliver(int realm, Deed.Mail mail) {
        Player recipient = new Player(realm, mail.getTo(), "");
        Players.State state = players.lockAny(recipient);
        boolean tooLate = state.purged() || (state.deleted() && mail.getFrom() != 0);
        recipient
                .in(sql.named("add"))
                .param("id", mail.getId())
                .param("sender", mail.getFrom())
                .param("subject", mail.getSubject())
                .param("body", mail.getBody())
                .param("key", mail.getKey())
                .param("params", mail.getParams().isEmpty() ? "{}" : mail.getParams())
                .param("goods", mail.getGoods())
                .param("kept", mail.getKey().startsWith(PLATFORM) && !tooLate)
                .param("seconds", tooLate ? 0 : lifetimeSeconds)
                .update();
        announce(mail.getId());
    }

    Optional<Letter> find(long id) {
        return sql.named("find").param("id", id).query(Letter.class).optional();
    }

    /** Newest first. */
    List<Letter> of(Player recipient, long before, int most) {
        return recipient
                .in(sql.named("of"))
                .param("before", before)
                .param("most", most)
                .query(Letter.class)
                .list();
    }

    List<Letter> sentBy(Player sender) {
        return sender.in(sql.named("sent-by")).query(Letter.class).list();
    }

    Counts count(Player recipient) {
        return recipient.in(sql.named("count")).query(Counts.class).single();
    }

    List<Letter> expired() {
        return sql.named("expired").query(Letter.class).list();
    }

    void markRead(Letter letter) {
        sql.named("mark-read").param("id", letter.id()).update();
    }

    void sendBack(Letter letter) {
        sql.named("send-back")
                .param("id", letter.id())
                .param("seconds", lifetimeSeconds)
                .update();
        announce(letter.id());
    }

    void prolong(Letter letter) {
        sql.named("prolong")
                .param("id", letter.id())
                .param("seconds", lifetimeSeconds)
                .update();
    }

    void delete(Letter letter) {
        sql.named("delete").param("id", letter.id()).update();
        if (letter.hadGoods()) {
            leftovers.add(letter.id(), letter.addressee(), Leftovers.LETTER, true);
        }
    }

    void forgetSender(Player sender) {
        sender.in(sql.named("forget-sender")).update();
    }

    private void announce(long id) {
        Letter letter = find(id).orElseThrow();
        notifier.tell(letter.addressee(), "mail.received", letter.arrival());
    }
}
