package dev.tessera.simulation.handler;

import com.google.protobuf.ByteString;
import dev.tessera.game.Commit;
import dev.tessera.game.EntityId;
import dev.tessera.protocol.Amounts;
import dev.tessera.protocol.state.Leg;
import dev.tessera.protocol.state.Notice;
import dev.tessera.protocol.state.PendingCommit;
import dev.tessera.protocol.state.RecordWrite;
import dev.tessera.simulation.Limits;
import dev.tessera.simulation.entity.Real;
import dev.tessera.simulation.rules.GameRules;
import dev.tessera.simulation.rules.StateType;
import dev.tessera.simulation.rules.StateValue;

/** A commit while its handler puts it together. */
final class CommitDraft implements Commit {
    private static final int MAX_REASON_LENGTH = 100;

    final PendingCommit.Builder pending = PendingCommit.newBuilder();
    private final GameRules rules;
    private final Real entity;

    CommitDraft(Scope scope, Real entity, String reason) {
        if (reason.isBlank()
                || reason.length() > MAX_REASON_LENGTH
                || reason.chars().anyMatch(Character::isISOControl)) {
            throw new IllegalArgumentException(
                    "A commit's reason is one line of 1 to " + MAX_REASON_LENGTH + " characters.");
        }
        this.rules = scope.cell().rules;
        this.entity = entity;
        pending.setCommit(scope.commits().begin(reason));
    }

    @Override
    public Commit give(EntityId to, String asset, long amount) {
        return leg(to, asset, amount, 1);
    }

    @Override
    public Commit take(EntityId from, String asset, long amount) {
        return leg(from, asset, amount, -1);
    }

    @Override
    public Commit set(Record durableState) {
        StateValue was = entity.state(entity.kind.slotOf(durableState.getClass()));
        if (was.type().lifetime() != StateType.Lifetime.DURABLE) {
            throw new IllegalArgumentException(
                    durableState.getClass().getSimpleName() + " is not @Durable: change it with Self.set.");
        }
        pending.getCommitBuilder()
                .addWrites(RecordWrite.newBuilder()
                        .setHolder(entity.id)
                        .setName(was.type().name())
                        .setExpected(
                                entity.holder.getRecordsOrDefault(was.type().name(), ByteString.EMPTY))
                        .setJson(ByteString.copyFromUtf8(
                                rules.codec().replace(was, durableState).stored())));
        return this;
    }

    @Override
    public Commit once(long key) {
        return once(entity.id(), key);
    }

    @Override
    public Commit once(EntityId source, long key) {
        pending.getCommitBuilder()
                .setSource("source/" + source.value() + "/" + key + "/"
                        + pending.getCommitBuilder().getReason());
        return this;
    }

    @Override
    public Commit then(EntityId to, Record message) {
        if (pending.getCommitBuilder().getNoticesCount() == Limits.NOTICES_PER_COMMIT) {
            throw new IllegalStateException("A commit has at most " + Limits.NOTICES_PER_COMMIT + " messages.");
        }
        pending.getCommitBuilder()
                .addNotices(Notice.newBuilder().setHolder(to.value()).setMessage(rules.message(message)));
        return this;
    }

    @Override
    public Commit orElse(Record message) {
        pending.setOrElse(rules.message(message));
        return this;
    }

    private Commit leg(EntityId holder, String asset, long amount, int sign) {
        if (!Amounts.isAsset(asset)) {
            throw new Refusal("bad_asset", Amounts.ASSET_RULE);
        }
        if (amount < 1 || amount > Amounts.MAX) {
            throw new Refusal("bad_amount", Amounts.AMOUNT_RULE);
        }
        if (pending.getCommitBuilder().getLegsCount() == Amounts.MAX_LEGS) {
            throw new IllegalStateException("A commit has at most " + Amounts.MAX_LEGS + " gives and takes.");
        }
        pending.getCommitBuilder()
                .addLegs(Leg.newBuilder()
                        .setHolder(holder.value())
                        .setAsset(asset)
                        .setAmount(sign * amount));
        return this;
    }
}
