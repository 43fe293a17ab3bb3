package dev.tessera.social.requests;

import dev.tessera.social.players.Player;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/**
 * One kind of request; a feature joins the table by declaring a bean of this type. Either step may throw a
 * {@link dev.tessera.social.Refusal}.
 *
 * @param arguments the record that the request's JSON is bound to
 * @param prepare runs outside any transaction, also for a repeat, so it may ask other services but must change nothing.
 *     It returns the effect, which runs once, in a transaction, and gives the result.
 */
public record Handler<A extends Record>(
        String name, Class<A> arguments, BiFunction<Player, A, Supplier<Record>> prepare) {}
