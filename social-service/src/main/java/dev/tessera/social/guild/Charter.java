package dev.tessera.social.guild;

import dev.tessera.social.Refusal;
import dev.tessera.social.players.Naming;
import dev.tessera.social.players.Player;
import dev.tessera.social.players.Voices;
import dev.tessera.social.requests.Feature;
import dev.tessera.social.requests.HandlerTable;
import dev.tessera.social.text.Censor;
import dev.tessera.social.text.Texts;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.springframework.stereotype.Component;

/** A guild's ranks, who has which, and its message of the day. Thread-safe. */
@Component
record Charter(GuildRecords records, GuildNews news, Voices voices, Censor censor) implements Feature {
    record Assign(String name, String rank) implements Naming {}

    record Ranks(List<Rank> ranks) {}

    record Motd(String text) {}

    private static final int MAX_RANKS = 10;
    private static final int MAX_RANK_NAME = 24;
    private static final int MAX_MOTD = 500;

    @Override
    public void register(HandlerTable requests) {
        requests.order("guild.assign", Assign.class, (call, assign) -> assign(call.me(), call.other(), assign.rank()));
        requests.order("guild.ranks", Ranks.class, (call, given) -> replaceRanks(call.me(), given.ranks()));
        requests.order("guild.motd", Motd.class, (call, motd) -> {
            Guild guild = records.lock(call.me()).require(call.me(), Rank.MOTD);
            voices.requireUnmuted(call.me());
            voices.nudge(call.me());
            records.setMotd(guild, censor.screen(Texts.lines("message", motd.text(), MAX_MOTD)));
            news.tell(guild, call.me(), "motd");
        });
    }

    private void assign(Player me, Player other, String name) {
        Guild guild = records.lock(me).require(me, Rank.ASSIGN);
        int rank = names(guild.ranks()).indexOf(name);
        Refusal.require(rank >= 0, "unknown_rank", "The guild has no rank " + Refusal.quote(name) + ".");
        guild.requireAbove(me, Math.min(rank, guild.member(other).rank()));
        voices.nudge(me);
        records.setRank(other, rank);
        news.tellWithCell(guild, other, "rank");
    }

    private void replaceRanks(Player me, List<Rank> given) {
        Guild guild = records.lock(me).requireLeader(me);
        Refusal.require(
                given.size() >= 2 && given.size() <= MAX_RANKS && given.stream().allMatch(Objects::nonNull),
                "bad_ranks",
                "A guild has 2 to " + MAX_RANKS + " ranks.");
        List<Rank> ranks = IntStream.range(0, given.size())
                .mapToObj(at -> checked(given.get(at), at))
                .toList();
        List<String> names = names(ranks);
        Refusal.require(
                names.stream().map(Texts::fold).distinct().count() == names.size(),
                "bad_ranks",
                "Two ranks have the same name.");
        voices.requireUnmuted(me);
        voices.nudge(me);
        records.setRanks(guild, ranks);
        guild.members().stream().skip(1).forEach(member -> {
            int kept = names.indexOf(guild.ranks().get(member.rank()).name());
            records.setRank(member.player(), kept > Guild.LEADER ? kept : ranks.size() - 1);
        });
        news.tellWithCells(guild, me, "ranks");
    }

    private Rank checked(Rank rank, int position) {
        Refusal.require(
                rank.permissions().stream().allMatch(permission -> permission != null && Rank.ALL.contains(permission)),
                "bad_ranks",
                "The permissions are " + String.join(", ", Rank.ALL) + ".");
        return new Rank(
                censor.screen(Texts.line("rank's name", rank.name(), MAX_RANK_NAME)),
                Rank.ALL.stream()
                        .filter(permission ->
                                position == Guild.LEADER || rank.permissions().contains(permission))
                        .toList());
    }

    private static List<String> names(List<Rank> ranks) {
        return ranks.stream().map(Rank::name).toList();
    }
}
