package dev.tessera.testkit.internal;

import com.google.protobuf.ByteString;
import com.google.protobuf.InvalidProtocolBufferException;
import dev.tessera.game.Durable;
import dev.tessera.game.Social;
import dev.tessera.protocol.Replies;
import dev.tessera.protocol.play.Reply;
import dev.tessera.protocol.social.Approval;
import dev.tessera.protocol.state.Commit;
import dev.tessera.protocol.state.CommitResult;
import dev.tessera.protocol.state.Deed;
import dev.tessera.protocol.state.Lease;
import dev.tessera.simulation.rules.RecordNames;
import dev.tessera.simulation.rules.SocialActions;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Does to cells what the social service does. It has none of that service's own rules: every action succeeds. */
public record FakeSocial(SimulatedCluster cluster) {
    private static final int SETTLING_TICKS = 3;

    /** Returns the game's veto or the fee's refusal, if there is one. */
    public Optional<Reply.Error> perform(FakeConnection player, Record action) {
        Approval approval = approvalOf(cluster.settle(
                player, requestFor(action), cluster.rules().codec().encode(action)));
        if (approval.hasVeto()) {
            return Optional.of(approval.getVeto());
        }
        Commit.Builder commit =
                Commit.newBuilder().setReason(approval.getFeeReason()).addAllLegs(approval.getFeeList());
        if (approval.hasReaction()) {
            commit.addNoticesBuilder().setHolder(player.character()).setMessage(approval.getReaction());
        }
        CommitResult result = apply(commit);
        return Optional.of(
                        Replies.refusal(0, result.getCode(), result.getDetail()).getError())
                .filter(error -> result.getStatus() != CommitResult.Status.APPLIED);
    }

    /** Stores the record if it is state, and sends it as a message if the game handles it. */
    public void tell(long player, Record record) {
        Commit.Builder commit = Commit.newBuilder().setReason("social");
        String name = RecordNames.of(record.getClass());
        if (record.getClass().isAnnotationPresent(Durable.class)) {
            commit.addWritesBuilder()
                    .setHolder(player)
                    .setName(name)
                    .setExpected(cluster.store().holder(player).getRecordsOrDefault(name, ByteString.EMPTY))
                    .setJson(cluster.rules().codec().encode(record));
        }
        cluster.rules()
                .reaction(record)
                .ifPresent(
                        message -> commit.addNoticesBuilder().setHolder(player).setMessage(message));
        apply(commit);
    }

    /** As any service outside the cells would. A few ticks pass. */
    public CommitResult apply(Commit.Builder commit) {
        commit.setKey("social/" + cluster.nowMillis()).setDeadline(Long.MAX_VALUE);
        CommitResult result = cluster.store().commit(Lease.getDefaultInstance(), commit.build());
        IntStream.range(0, SETTLING_TICKS).forEach(i -> cluster.tick());
        return result;
    }

    public Stream<Deed> deeds() {
        return cluster.store().ledger().stream().flatMap(commit -> commit.getDeedsList().stream());
    }

    private static String requestFor(Record action) {
        return SocialActions.BY_REQUEST.entrySet().stream()
                .filter(request -> request.getValue().isInstance(action))
                .map(Map.Entry::getKey)
                .filter(name ->
                        !(action instanceof Social.Chat chat) || chat.channel().equals(SocialActions.channelOf(name)))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("No social request stands for " + action + "."));
    }

    private static Approval approvalOf(Reply reply) {
        try {
            return Approval.parseFrom(reply.getResult());
        } catch (InvalidProtocolBufferException e) {
            throw new IllegalStateException("The cell's decision cannot be read", e);
        }
    }
}
