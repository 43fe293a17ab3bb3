package dev.tessera.infra.bots;

import dev.tessera.client.Account;
import dev.tessera.client.ApiException;
import dev.tessera.client.GameCharacter;
import dev.tessera.client.Player;
import dev.tessera.client.PlayerListener;
import dev.tessera.client.TesseraClient;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One bot's guest account, whose key is kept in a file. Called by one thread at a time. */
final class Guest {
    private static final Logger LOG = LoggerFactory.getLogger(Guest.class);
    private static final int MAX_KEY_BYTES = 1024;
    private static final int MAX_NAME_TRIES = 9;
    private static final int CONFLICT = 409;

    /** The statuses that say that a key or token leads nowhere, as opposed to a server that is busy or away. */
    private static final Set<Integer> DISOWNED = Set.of(400, 401);

    private final TesseraClient client;
    private final Path file;
    private @Nullable Account account;

    Guest(TesseraClient client, Path file) {
        this.client = client;
        this.file = file;
    }

    Player enter(Function<GameCharacter, PlayerListener> listener) {
        if (account == null) {
            account = signIn().orElseGet(this::create);
        }
        try {
            GameCharacter character = character(account);
            return account.enter(character, listener.apply(character));
        } catch (ApiException e) {
            if (DISOWNED.contains(e.status())) {
                account = null;
            }
            throw e;
        }
    }

    private Optional<Account> signIn() {
        try (InputStream in = Files.newInputStream(file)) {
            return Optional.of(
                    client.signInAsGuest(new String(in.readNBytes(MAX_KEY_BYTES), StandardCharsets.US_ASCII)));
        } catch (IOException e) {
            return Optional.empty();
        } catch (ApiException e) {
            if (DISOWNED.contains(e.status())) {
                return Optional.empty();
            }
            throw e;
        }
    }

    private static GameCharacter character(Account owner) {
        List<GameCharacter> characters = owner.characters();
        if (!characters.isEmpty()) {
            return characters.get(0);
        }
        for (int taken = 0; ; taken++) {
            try {
                return owner.createCharacter(Names.next(ThreadLocalRandom.current(), taken));
            } catch (ApiException e) {
                if (e.status() != CONFLICT || taken + 1 == MAX_NAME_TRIES) {
                    throw e;
                }
            }
        }
    }

    private Account create() {
        Account guest = client.guest();
        try {
            // Only its owner can read a temporary file, and the move keeps that so.
            Path folder = Files.createDirectories(file.toAbsolutePath().getParent());
            Path draft = Files.createTempFile(folder, "bot", ".part");
            Files.move(Files.writeString(draft, guest.guestKey().orElseThrow()), file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            LOG.warn("Cannot write {}, so this bot will be a new guest next time: {}", file, e.toString());
        }
        return guest;
    }
}
