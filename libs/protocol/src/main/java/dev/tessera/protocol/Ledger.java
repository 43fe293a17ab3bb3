package dev.tessera.protocol;

import dev.tessera.protocol.state.Commit;
import dev.tessera.protocol.state.Leg;
import dev.tessera.protocol.state.Notice;
import dev.tessera.protocol.state.Notices;
import dev.tessera.protocol.state.RecordWrite;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/** How a commit divides among its holders, which every store and the archive must do alike. */
public final class Ledger {
    /** One holder's part of a commit. Each share raises its holder's version by one. */
    public record Share(long holder, List<Leg> legs, List<RecordWrite> writes, Notices notices) {}

    private Ledger() {}

    /** In order of holder id. */
    public static List<Share> shares(Commit commit) {
        SortedSet<Long> holders = new TreeSet<>();
        commit.getLegsList().forEach(leg -> holders.add(leg.getHolder()));
        commit.getWritesList().forEach(write -> holders.add(write.getHolder()));
        commit.getNoticesList().forEach(notice -> holders.add(notice.getHolder()));
        return holders.stream().map(holder -> share(commit, holder)).toList();
    }

    private static Share share(Commit commit, long holder) {
        List<Notice> notices = commit.getNoticesList().stream()
                .filter(notice -> notice.getHolder() == holder)
                .toList();
        return new Share(
                holder,
                commit.getLegsList().stream()
                        .filter(leg -> leg.getHolder() == holder)
                        .toList(),
                commit.getWritesList().stream()
                        .filter(write -> write.getHolder() == holder)
                        .toList(),
                Notices.newBuilder().addAllNotices(notices).build());
    }
}
