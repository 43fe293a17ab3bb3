package dev.tessera.world.mailings;

import dev.tessera.node.http.Problem;
import dev.tessera.node.rpc.Peers;
import dev.tessera.node.sql.Statements;
import dev.tessera.protocol.social.SocialAdminGrpc;
import dev.tessera.protocol.social.Subject;
import dev.tessera.protocol.social.SystemMail;
import dev.tessera.store.leader.Term;
import dev.tessera.store.realm.RealmRecords;
import dev.tessera.world.archive.Archive;
import dev.tessera.world.archive.Position;
import dev.tessera.world.leader.Duty;
import dev.tessera.world.players.Directory;
import dev.tessera.world.value.Assets;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Hands the waiting letters to social, one at a time so that players' own requests get through. Each has a key that
 * sends once for good, so a new leader simply goes on with whatever is not marked as sent.
 */
@Component
final class Postman implements Duty {
    private static final Statements SQL = new Statements(Postman.class);
    private static final int PER_TURN = 25;
    private static final long DEADLINE_SECONDS = 10;

    private record Job(Mailing mailing, long listedTo, long lastId) {}

    private record Waiting(long character, String assets) {}

    private final JdbcClient jdbc;
    private final Directory directory;
    private final Peers peers;
    private final Archive archive;
    private final RealmRecords realms;
    private final String socialAddress;
    private boolean busy;

    Postman(
            JdbcClient jdbc,
            Directory directory,
            Peers peers,
            Archive archive,
            RealmRecords realms,
            @Value("${tessera.social-address:127.0.0.1:9090}") String socialAddress) {
        this.jdbc = jdbc;
        this.directory = directory;
        this.peers = peers;
        this.archive = archive;
        this.realms = realms;
        this.socialAddress = socialAddress;
    }

    @Override
    public void round(Term term) {
        busy = false;
        List<Job> jobs = jdbc.sql(SQL.get("sending"))
                .query((row, index) ->
                        new Job(Mailing.read(row, index), row.getLong("listed_to"), row.getLong("last_id")))
                .list();
        for (Job job : jobs) {
            busy |= work(job);
        }
    }

    @Override
    public Duration interval() {
        return busy ? Duration.ZERO : Duration.ofMillis(500);
    }

    /** Returns whether it got on. */
    private boolean work(Job job) {
        Mailing mailing = job.mailing();
        List<Waiting> letters = jdbc.sql(SQL.get("waiting"))
                .params(mailing.number(), PER_TURN)
                .query(Waiting.class)
                .list();
        if (!letters.isEmpty()) {
            // A loss in Redis empties the letters that are not archived yet, so no more than one turn's are at stake.
            int realm = mailing.realmId();
            return archive.awaitArchived(realm, Position.of(realms.status(realm)))
                    && letters.stream().allMatch(letter -> post(mailing, letter));
        }
        if (job.listedTo() < job.lastId()) {
            return listMore(job);
        }
        jdbc.sql(SQL.get("finish")).param("id", mailing.number()).update();
        return false;
    }

    private boolean listMore(Job job) {
        List<Long> characters;
        try {
            characters = directory.list(job.mailing().realmId(), job.listedTo(), job.lastId());
        } catch (Problem e) {
            jdbc.sql(SQL.get("held-up"))
                    .params(e.detail(), job.mailing().number())
                    .update();
            return false;
        }
        jdbc.sql(SQL.get("add-listed"))
                .param("id", job.mailing().number())
                .param("characters", characters.toArray(Long[]::new))
                .param("listed", characters.isEmpty() ? job.lastId() : characters.get(characters.size() - 1))
                .update();
        return true;
    }

    /** Returns false if the letter still waits. */
    private boolean post(Mailing mailing, Waiting letter) {
        String state = "sent";
        String problem = "";
        try {
            var unused = SocialAdminGrpc.newBlockingStub(peers.channel(socialAddress))
                    .withDeadlineAfter(DEADLINE_SECONDS, TimeUnit.SECONDS)
                    .sendMail(SystemMail.newBuilder()
                            .setKey("mailing/" + mailing.id() + "/" + letter.character())
                            .setTo(Subject.newBuilder()
                                    .setRealm(mailing.realmId())
                                    .setCharacter(letter.character()))
                            .setReason("gm-mail")
                            .setSubject(mailing.subject())
                            .setBody(mailing.body())
                            .setTextKey(mailing.textKey())
                            .setParams(mailing.params())
                            .putAllAssets(Assets.fromJson(letter.assets()))
                            .build());
        } catch (StatusRuntimeException e) {
            boolean refused = e.getStatus().getCode() == Status.Code.FAILED_PRECONDITION;
            state = refused ? "failed" : "waiting";
            problem = refused ? String.valueOf(e.getStatus().getDescription()) : "Social cannot take letters now.";
        }
        jdbc.sql(SQL.get("settle"))
                .param("id", mailing.number())
                .param("character", letter.character())
                .param("state", state)
                .param("problem", problem)
                .update();
        return !state.equals("waiting");
    }
}
