package dev.tessera.login.directory;

import dev.tessera.login.names.NameRule;
import dev.tessera.node.sql.Statements;
import dev.tessera.protocol.directory.CharacterDirectoryGrpc;
import dev.tessera.protocol.directory.CharacterList;
import dev.tessera.protocol.directory.IdList;
import dev.tessera.protocol.directory.NameList;
import dev.tessera.protocol.directory.RealmCount;
import dev.tessera.protocol.directory.RealmRange;
import dev.tessera.protocol.login.CharacterInfo;
import io.grpc.Status;
import io.grpc.stub.StreamObserver;
import java.util.function.Supplier;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Thread-safe. */
@Component
final class DirectoryRpc extends CharacterDirectoryGrpc.CharacterDirectoryImplBase {
    private static final Statements SQL = new Statements(DirectoryRpc.class);
    private static final int MAX_CHARACTERS = 1000;

    private final JdbcClient jdbc;

    DirectoryRpc(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    @Override
    public void findNames(NameList request, StreamObserver<CharacterList> caller) {
        answer(
                caller,
                request.getNamesCount(),
                () -> list(jdbc.sql(SQL.get("named"))
                        .param("realm", request.getRealm())
                        .param(
                                "keys",
                                request.getNamesList().stream()
                                        .map(name ->
                                                NameRule.CHARACTER.keyOf(name).orElse(""))
                                        .toArray(String[]::new))));
    }

    @Override
    public void findIds(IdList request, StreamObserver<CharacterList> caller) {
        answer(
                caller,
                request.getIdsCount(),
                () -> list(jdbc.sql(SQL.get("with-ids"))
                        .param("ids", request.getIdsList().toArray(Long[]::new))));
    }

    @Override
    public void listRealm(RealmRange range, StreamObserver<CharacterList> caller) {
        answer(caller, 0, () -> list(within("list", range).param("limit", MAX_CHARACTERS)));
    }

    @Override
    public void countRealm(RealmRange range, StreamObserver<RealmCount> caller) {
        answer(
                caller,
                0,
                () -> within("count", range)
                        .query((row, index) -> RealmCount.newBuilder()
                                .setCharacters(row.getLong(1))
                                .setLastId(row.getLong(2))
                                .build())
                        .single());
    }

    private JdbcClient.StatementSpec within(String statement, RealmRange range) {
        return jdbc.sql(SQL.get(statement))
                .param("realm", range.getRealm())
                .param("after", range.getAfterId())
                .param("last", range.getLastId());
    }

    private static CharacterList list(JdbcClient.StatementSpec statement) {
        return CharacterList.newBuilder()
                .addAllCharacters(statement
                        .query((row, index) -> CharacterInfo.newBuilder()
                                .setId(row.getLong("id"))
                                .setRealm(row.getInt("realm"))
                                .setName(row.getString("name"))
                                .build())
                        .list())
                .build();
    }

    private static <T> void answer(StreamObserver<T> caller, int named, Supplier<T> query) {
        if (named > MAX_CHARACTERS) {
            caller.onError(Status.INVALID_ARGUMENT
                    .withDescription("Name at most " + MAX_CHARACTERS)
                    .asException());
            return;
        }
        try {
            caller.onNext(query.get());
            caller.onCompleted();
        } catch (DataAccessException e) {
            caller.onError(Status.UNAVAILABLE
                    .withDescription("Login's database is away")
                    .withCause(e)
                    .asException());
        }
    }
}
