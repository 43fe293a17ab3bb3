package dev.tessera.world.players;

import com.google.common.collect.Lists;
import dev.tessera.node.http.Problem;
import dev.tessera.node.rpc.Peers;
import dev.tessera.protocol.Ids;
import dev.tessera.protocol.directory.CharacterDirectoryGrpc;
import dev.tessera.protocol.directory.IdList;
import dev.tessera.protocol.directory.NameList;
import dev.tessera.protocol.directory.RealmCount;
import dev.tessera.protocol.directory.RealmRange;
import dev.tessera.protocol.login.CharacterInfo;
import io.grpc.StatusRuntimeException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** Asks login about many living characters at a time. Blocking; thread-safe. */
@Component
public final class Directory {
    private static final Logger LOG = LoggerFactory.getLogger(Directory.class);
    private static final int PER_CALL = 1000;
    private static final long DEADLINE_SECONDS = 5;

    private final Peers peers;
    private final String loginAddress;

    Directory(Peers peers, @Value("${tessera.login-address:127.0.0.1:9090}") String loginAddress) {
        this.peers = peers;
        this.loginAddress = loginAddress;
    }

    /** By the name as it was given. */
    public Map<String, CharacterInfo> named(int realm, List<String> names) {
        Map<String, CharacterInfo> found = new HashMap<>();
        for (List<String> part : Lists.partition(names, PER_CALL)) {
            List<CharacterInfo> answers = ask(login -> login.findNames(NameList.newBuilder()
                            .setRealm(realm)
                            .addAllNames(part)
                            .build()))
                    .getCharactersList();
            IntStream.range(0, part.size())
                    .filter(i -> answers.get(i).getId() != 0)
                    .forEach(i -> found.put(part.get(i), answers.get(i)));
        }
        return found;
    }

    public Map<Long, CharacterInfo> withIds(List<Long> ids) {
        Map<Long, CharacterInfo> found = new HashMap<>();
        for (List<Long> part :
                Lists.partition(ids.stream().filter(Ids::isCharacter).distinct().toList(), PER_CALL)) {
            ask(login -> login.findIds(IdList.newBuilder().addAllIds(part).build()))
                    .getCharactersList()
                    .forEach(character -> found.put(character.getId(), character));
        }
        return found;
    }

    /** For lists that are of use without names too: it gives "" for whatever has none, and for all while login is away. */
    public LongFunction<String> labels(List<Long> ids) {
        try {
            Map<Long, CharacterInfo> found = withIds(ids);
            return id ->
                    found.getOrDefault(id, CharacterInfo.getDefaultInstance()).getName();
        } catch (Problem e) {
            LOG.debug("A list goes without names", e);
            return id -> "";
        }
    }

    public RealmCount count(int realm) {
        return ask(login -> login.countRealm(range(realm, 0, Long.MAX_VALUE)));
    }

    /** The next part of a realm's characters, in order; empty at the end. */
    public List<Long> list(int realm, long afterId, long lastId) {
        return ask(login -> login.listRealm(range(realm, afterId, lastId))).getCharactersList().stream()
                .map(CharacterInfo::getId)
                .toList();
    }

    private static RealmRange range(int realm, long afterId, long lastId) {
        return RealmRange.newBuilder()
                .setRealm(realm)
                .setAfterId(afterId)
                .setLastId(lastId)
                .build();
    }

    private <T> T ask(Function<CharacterDirectoryGrpc.CharacterDirectoryBlockingStub, T> call) {
        try {
            return call.apply(CharacterDirectoryGrpc.newBlockingStub(peers.channel(loginAddress))
                    .withDeadlineAfter(DEADLINE_SECONDS, TimeUnit.SECONDS));
        } catch (StatusRuntimeException e) {
            throw Roster.unavailable("Login did not answer.");
        }
    }
}
