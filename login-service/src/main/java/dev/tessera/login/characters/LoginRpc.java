package dev.tessera.login.characters;

import dev.tessera.login.names.NameRule;
import dev.tessera.protocol.login.CharacterId;
import dev.tessera.protocol.login.CharacterInfo;
import dev.tessera.protocol.login.CharacterName;
import dev.tessera.protocol.login.LoginGrpc;
import dev.tessera.protocol.login.Ticket;
import io.grpc.Status;
import io.grpc.stub.StreamObserver;
import java.util.Optional;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.stereotype.Component;

/** What other services ask about characters. Thread-safe. */
@Component
final class LoginRpc extends LoginGrpc.LoginImplBase {
    private static final Logger log = LoggerFactory.getLogger(LoginRpc.class);

    private final Characters characters;
    private final Tickets tickets;

    LoginRpc(Characters characters, Tickets tickets) {
        this.characters = characters;
        this.tickets = tickets;
    }

    @Override
    public void redeemTicket(Ticket ticket, StreamObserver<CharacterInfo> caller) {
        answer(caller, () -> tickets.redeem(ticket.getTicket()), "The ticket is unknown, used or expired");
    }

    @Override
    public void findCharacter(CharacterName name, StreamObserver<CharacterInfo> caller) {
        answer(
                caller,
                () -> NameRule.CHARACTER.keyOf(name.getName()).flatMap(key -> characters.named(name.getRealm(), key)),
                "No character has that name");
    }

    @Override
    public void getCharacter(CharacterId id, StreamObserver<CharacterInfo> caller) {
        answer(caller, () -> characters.withId(id.getId()), "No character has that id");
    }

    private static void answer(
            StreamObserver<CharacterInfo> caller, Supplier<Optional<StoredCharacter>> query, String ifAbsent) {
        Optional<StoredCharacter> found;
        try {
            found = query.get();
        } catch (DataAccessException e) {
            log.warn("A call failed in the database: {}", e.getMessage());
            caller.onError(Status.UNAVAILABLE
                    .withDescription("Login's database is away")
                    .asException());
            return;
        }
        if (found.isEmpty()) {
            caller.onError(Status.NOT_FOUND.withDescription(ifAbsent).asException());
            return;
        }
        caller.onNext(CharacterInfo.newBuilder()
                .setRealm(found.get().realm())
                .setId(found.get().id())
                .setName(found.get().name())
                .build());
        caller.onCompleted();
    }
}
