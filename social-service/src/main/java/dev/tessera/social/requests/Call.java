package dev.tessera.social.requests;

import dev.tessera.protocol.social.PlayerRequest;
import dev.tessera.protocol.state.Commit;
import dev.tessera.social.players.Player;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One request while it is handled. Not thread-safe. */
public final class Call {
    final PlayerRequest request;
    final Commit.Builder commit = Commit.newBuilder();
    Runnable afterwards = () -> {};

    @Nullable
    Player other;

    Call(PlayerRequest request) {
        this.request = request;
    }

    public Player me() {
        return new Player(realm(), request.getCharacter(), request.getName());
    }

    public int realm() {
        return request.getRealm();
    }

    /** The character that the arguments name, who is not the caller. */
    public Player other() {
        return Objects.requireNonNull(other, "The arguments name nobody");
    }

    /** The players in sight, as the caller's cell has it. */
    public List<Long> audience() {
        return request.getApproval().getAudienceList();
    }

    /**
     * The commit that is made once the handler has returned. With its deeds it must be all that the request does, since
     * after a crash only they are carried out.
     */
    public Commit.Builder commit(String reason) {
        return commit.setReason(reason);
    }

    /** Runs after the transaction, and before the reply is sent. */
    public void afterwards(Runnable step) {
        afterwards = step;
    }

    long id() {
        return request.getRequest().getId();
    }

    String key() {
        return "social/" + request.getCharacter() + "/" + request.getSession() + "/" + id();
    }
}
