package dev.tessera.game;

/** What a game declares. Currencies and items are both <em>assets</em>, and one that is not declared is a currency. */
public interface Rules {
    /** The kind named {@code player}. Unless changed, players walk at 5 m/s and first appear at the marker {@code start}. */
    Kind player();

    /** The kind with this name, which is new on the first call. */
    Kind kind(String name);

    /** Makes wallets list the currency even at zero. */
    Rules currency(String name);

    /** An item, of which nobody can hold more than {@code limit}. */
    Rules item(String name, long limit);

    /** An item, to be described further. */
    ItemType item(String name);

    /** Gives each character a container of 1 to 1,000 slots. There is always {@code bag}, with 100 unless it is given here. */
    Rules container(String name, int slots);

    Leaderboard leaderboard(String name);
}
