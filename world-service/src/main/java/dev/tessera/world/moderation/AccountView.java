package dev.tessera.world.moderation;

import dev.tessera.protocol.moderation.AccountFile;
import dev.tessera.protocol.moderation.Sanction;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;

@Schema(name = "PlayerAccount", description = "Times are in ISO 8601, or empty for none")
public record AccountView(
        String id,

        @Schema(description = "Empty if it signs in without one")
        String username,

        String createdAt,
        boolean banned,

        @Schema(description = "How many sign-ins are still valid")
        int sessions,

        List<AccountIdentity> identities,
        List<AccountCharacter> characters,

        @Schema(description = "Those in force first, then the newest; at most 200")
        List<AccountSanction> sanctions) {

    public record AccountIdentity(
            @Schema(description = "`password`, `guest`, or `oidc:` and a provider's name")
            String provider,

            @Schema(description = "The username, or the provider's subject")
            String name) {}

    public record AccountCharacter(
            String id,
            String realm,
            String name,
            boolean online,
            boolean muted,
            String createdAt,
            String deletedAt,

            @Schema(description = "Until when a deleted character can be restored")
            String purgedAt) {}

    public record AccountSanction(
            @Schema(allowableValues = {"ban", "kick", "mute", "rename"})
            String kind,

            @Schema(description = "Empty for a ban, which is of the account")
            String character,

            boolean inForce,
            String by,
            String reason,
            String at,

            @Schema(description = "The end of a ban or mute; empty if it is permanent")
            String until,

            String formerName,
            String liftedAt,
            String liftedBy,
            String liftedFor) {
        static AccountSanction of(Sanction sanction) {
            return new AccountSanction(
                    sanction.getKind().name().toLowerCase(Locale.ROOT),
                    sanction.getCharacter() == 0 ? "" : Long.toString(sanction.getCharacter()),
                    sanction.getInForce(),
                    sanction.getBy(),
                    sanction.getReason(),
                    Moments.text(sanction.getAt()),
                    Moments.text(sanction.getUntil()),
                    sanction.getFormerName(),
                    Moments.text(sanction.getLiftedAt()),
                    sanction.getLiftedBy(),
                    sanction.getLiftedFor());
        }
    }

    static AccountView of(AccountFile account, IntPredicate realms, Set<Long> online) {
        List<AccountFile.CharacterEntry> shown = account.getCharactersList().stream()
                .filter(character -> realms.test(character.getRealm()))
                .toList();
        Set<Long> ids = shown.stream().map(AccountFile.CharacterEntry::getId).collect(Collectors.toSet());
        return new AccountView(
                Long.toString(account.getId()),
                account.getIdentitiesList().stream()
                        .filter(identity -> identity.getProvider().equals("password"))
                        .map(AccountFile.IdentityEntry::getName)
                        .findAny()
                        .orElse(""),
                Moments.text(account.getCreatedAt()),
                isUnder(account, Sanction.Kind.BAN, 0),
                account.getSessionsCount(),
                account.getIdentitiesList().stream()
                        .map(identity -> new AccountIdentity(identity.getProvider(), identity.getName()))
                        .toList(),
                shown.stream()
                        .map(character -> new AccountCharacter(
                                Long.toString(character.getId()),
                                Integer.toString(character.getRealm()),
                                character.getName(),
                                online.contains(character.getId()),
                                isUnder(account, Sanction.Kind.MUTE, character.getId()),
                                Moments.text(character.getCreatedAt()),
                                Moments.text(character.getDeletedAt()),
                                Moments.text(character.getPurgedAt())))
                        .toList(),
                account.getSanctionsList().stream()
                        .filter(sanction -> sanction.getCharacter() == 0 || ids.contains(sanction.getCharacter()))
                        .map(AccountSanction::of)
                        .toList());
    }

    private static boolean isUnder(AccountFile account, Sanction.Kind kind, long character) {
        return account.getSanctionsList().stream()
                .anyMatch(it -> it.getInForce() && it.getKind() == kind && it.getCharacter() == character);
    }
}
