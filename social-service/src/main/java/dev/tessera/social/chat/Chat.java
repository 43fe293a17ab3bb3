package dev.tessera.social.chat;

import dev.tessera.social.SocialSettings;
import dev.tessera.social.friends.Relations;
import dev.tessera.social.guild.Guild;
import dev.tessera.social.guild.GuildRecords;
import dev.tessera.social.party.Party;
import dev.tessera.social.party.PartyRecords;
import dev.tessera.social.players.Naming;
import dev.tessera.social.players.Notifier;
import dev.tessera.social.players.Online;
import dev.tessera.social.players.Player;
import dev.tessera.social.players.Voices;
import dev.tessera.social.requests.Feature;
import dev.tessera.social.requests.HandlerTable;
import dev.tessera.social.text.Censor;
import dev.tessera.social.text.Texts;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.springframework.stereotype.Component;

/** Sends messages on the five channels. Thread-safe. */
@Component
record Chat(
        History history,
        PartyRecords parties,
        GuildRecords guilds,
        Relations relations,
        Online online,
        Voices voices,
        Censor censor,
        Notifier notifier,
        SocialSettings limits)
        implements Feature {
    record Say(String text) {}

    record Whisper(String name, String text) implements Naming {}

    private static final String EVENT = "chat.message";
    private static final int MAX_TEXT = 500;
    private static final int BURST = 5;
    private static final int REALM_COST = 3;

    @Override
    public void register(HandlerTable requests) {
        requests.change(
                "chat.say",
                Say.class,
                (call, say) -> send(call.me(), Message.NEARBY, call.me().id(), call.audience(), say.text()));
        requests.change("chat.whisper", Whisper.class, (call, whisper) -> {
            relations.requireUnblocked(call.me(), call.other());
            online.require(call.other());
            return send(
                    call.me(),
                    Message.WHISPER,
                    call.other().id(),
                    List.of(call.other().id()),
                    whisper.text());
        });
        requests.change("chat.party", Say.class, (call, say) -> {
            Party party = parties.of(call.me()).orElseThrow(PartyRecords::none);
            return send(call.me(), Message.PARTY, party.id(), Player.ids(party.members()), say.text());
        });
        requests.change("chat.guild", Say.class, (call, say) -> {
            Guild guild = guilds.of(call.me()).orElseThrow(GuildRecords::none);
            return send(call.me(), Message.GUILD, guild.id(), Player.ids(guild.players()), say.text());
        });
        requests.change(
                "chat.realm",
                Say.class,
                (call, say) -> send(call.me(), Message.REALM, call.realm(), List.of(), say.text()));
    }

    private Message send(Player me, String channel, long room, List<Long> present, String typed) {
        boolean toRealm = channel.equals(Message.REALM);
        String text = censor.screen(Texts.line("text", typed, MAX_TEXT));
        voices.spend(me, new Voices.Rate("chat", BURST, limits.chatInterval()), toRealm ? REALM_COST : 1);
        Set<Long> deaf = new HashSet<>(Player.ids(relations.blockersOf(me)));
        deaf.add(me.id());
        List<Long> hearers = present.stream().filter(id -> !deaf.contains(id)).toList();
        Message message = history.add(me, channel, room, hearers, typed, text);
        if (toRealm) {
            notifier.tellRealm(me.realm(), deaf, EVENT, message);
        } else {
            notifier.tellAll(me.realm(), room, hearers, EVENT, message);
        }
        return message;
    }
}
