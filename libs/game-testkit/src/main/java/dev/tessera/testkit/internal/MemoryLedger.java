package dev.tessera.testkit.internal;

import com.google.protobuf.ByteString;
import dev.tessera.protocol.Amounts;
import dev.tessera.protocol.Ids;
import dev.tessera.protocol.Ledger;
import dev.tessera.protocol.state.Commit;
import dev.tessera.protocol.state.CommitResult;
import dev.tessera.protocol.state.CommitResult.Status;
import dev.tessera.protocol.state.Holder;
import dev.tessera.protocol.state.Leg;
import dev.tessera.protocol.state.RecordWrite;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Durable state in memory. Its keys never expire. */
final class MemoryLedger {
    final Map<Long, Holder> holders = new HashMap<>();
    final List<Commit> applied = new ArrayList<>();
    Map<String, Long> limits = Map.of();

    private final Map<String, CommitResult> outcomes = new HashMap<>();
    private final Set<String> paidSources = new HashSet<>();

    Holder holder(long id) {
        return holders.getOrDefault(id, Holder.newBuilder().setId(id).build());
    }

    CommitResult commit(Commit commit, boolean holdsFence, long nowMillis) {
        CommitResult first = outcomes.get(commit.getKey());
        if (first != null) {
            return first.getStatus() == Status.APPLIED ? withHolders(Status.REPEATED, commit) : first;
        }
        if (!holdsFence) {
            return result(Status.FENCED, "", "");
        }
        if (nowMillis > commit.getDeadline()) {
            return result(Status.FAILED, "expired", "The store was out of reach for too long.");
        }
        CommitResult outcome = attempt(commit);
        outcomes.put(commit.getKey(), outcome);
        return outcome;
    }

    private CommitResult attempt(Commit commit) {
        if (paidSources.contains(commit.getSource())) {
            return result(Status.REFUSED, "already_paid", "That was paid out before.");
        }
        List<Holder> changed = new ArrayList<>();
        for (Ledger.Share share : Ledger.shares(commit)) {
            if (Ids.isCharacter(share.holder()) && !holders.containsKey(share.holder())) {
                return result(
                        Status.FAILED, "not_loaded", "Character " + share.holder() + " is not in the live store.");
            }
            Holder.Builder holder = holder(share.holder()).toBuilder();
            for (Leg leg : share.legs()) {
                long balance = holder.getAssetsOrDefault(leg.getAsset(), 0) + leg.getAmount();
                if (balance < 0) {
                    return result(Status.REFUSED, "not_enough", "There is not enough " + leg.getAsset() + ".");
                }
                if (leg.getAmount() > 0 && balance > limits.getOrDefault(leg.getAsset(), Amounts.MAX)) {
                    return result(Status.REFUSED, "too_many", "Nobody can hold that much " + leg.getAsset() + ".");
                }
                holder.putAssets(leg.getAsset(), balance);
                if (balance == 0) {
                    holder.removeAssets(leg.getAsset());
                }
            }
            for (RecordWrite write : share.writes()) {
                if (!holder(share.holder())
                        .getRecordsOrDefault(write.getName(), ByteString.EMPTY)
                        .equals(write.getExpected())) {
                    return result(Status.FAILED, "conflict", "The record " + write.getName() + " changed meanwhile.");
                }
                holder.putRecords(write.getName(), write.getJson());
            }
            holder.setVersion(holder.getVersion() + 1);
            if (share.notices().getNoticesCount() > 0) {
                holder.putNotices(holder.getVersion(), share.notices());
            }
            changed.add(holder.build());
        }
        changed.forEach(holder -> holders.put(holder.getId(), holder));
        if (!commit.getSource().isEmpty()) {
            paidSources.add(commit.getSource());
        }
        applied.add(commit);
        return withHolders(Status.APPLIED, commit);
    }

    private CommitResult withHolders(Status status, Commit commit) {
        return CommitResult.newBuilder()
                .setStatus(status)
                .addAllHolders(Ledger.shares(commit).stream()
                        .map(share -> holder(share.holder()))
                        .toList())
                .build();
    }

    private static CommitResult result(Status status, String code, String detail) {
        return CommitResult.newBuilder()
                .setStatus(status)
                .setCode(code)
                .setDetail(detail)
                .build();
    }
}
