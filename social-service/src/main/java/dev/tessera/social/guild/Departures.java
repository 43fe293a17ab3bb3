package dev.tessera.social.guild;

import dev.tessera.social.players.Named;
import dev.tessera.social.players.Player;
import dev.tessera.social.players.PlayerWatcher;
import dev.tessera.social.requests.Feature;
import dev.tessera.social.requests.HandlerTable;
import dev.tessera.social.requests.Nothing;
import org.springframework.stereotype.Component;

/** The ways out of a guild, and who leads it afterwards. Thread-safe. */
@Component
record Departures(GuildRecords records, Offers offers, GuildNews news, Bank bank) implements Feature, PlayerWatcher {
    @Override
    public void register(HandlerTable requests) {
        requests.order("guild.leave", Nothing.class, (call, none) -> {
            Guild guild = records.lock(call.me());
            if (guild.members().size() == 1) {
                bank.requireEmpty(guild);
            }
            remove(guild, call.me(), "left");
        });
        requests.order("guild.kick", Named.class, (call, named) -> {
            Guild guild = records.lock(call.me()).require(call.me(), Rank.KICK);
            guild.requireAbove(call.me(), guild.member(call.other()).rank());
            remove(guild, call.other(), "kicked");
        });
        requests.order("guild.promote", Named.class, (call, named) -> {
            Guild guild = records.lock(call.me()).requireLeader(call.me());
            handOver(guild, guild.member(call.other()).player());
        });
        requests.order("guild.disband", Nothing.class, (call, none) -> {
            Guild guild = records.lock(call.me()).requireLeader(call.me());
            bank.requireEmpty(guild);
            end(guild);
        });
    }

    @Override
    public void banned(Player player) {
        records.lockOf(player)
                .filter(guild -> guild.leader().is(player))
                .ifPresent(guild -> guild.heir().ifPresent(heir -> handOver(guild, heir)));
    }

    @Override
    public void deleted(Player player) {
        offers.removeAll(player);
        records.lockOf(player).ifPresent(guild -> remove(guild, player, "left"));
    }

    private void remove(Guild guild, Player member, String how) {
        if (guild.members().size() == 1) {
            end(guild);
            return;
        }
        if (guild.leader().is(member)) {
            handOver(guild, guild.heir().orElseThrow());
        }
        records.remove(member);
        offers.removeAll(member);
        news.tellWithCell(guild, member, how);
    }

    private void handOver(Guild guild, Player heir) {
        records.setRank(guild.leader(), Guild.LEADER + 1);
        records.setRank(heir, Guild.LEADER);
        news.tellWithCell(guild, heir, "leader");
        news.tidings().changed(guild.leader());
    }

    private void end(Guild guild) {
        records.end(guild);
        bank.close(guild);
        news.tellWithCells(guild, guild.leader(), "disbanded");
    }
}
