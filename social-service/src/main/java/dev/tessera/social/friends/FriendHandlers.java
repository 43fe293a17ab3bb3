package dev.tessera.social.friends;

import dev.tessera.social.friends.Friends.Named;
import dev.tessera.social.players.Directory;
import dev.tessera.social.players.Player;
import dev.tessera.social.requests.Handler;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** The requests that start with {@code friends.}. */
@Configuration(proxyBeanMethods = false)
class FriendHandlers {
    record NoArguments() {}

    @Bean
    Handler<Named> friendsRequest(Friends friends, Directory directory) {
        return new Handler<>("friends.request", Named.class, (me, arguments) -> {
            Player other = directory.find(me.realm(), arguments.name());
            return () -> friends.request(me, other);
        });
    }

    @Bean
    Handler<Named> friendsAccept(Friends friends, Directory directory) {
        return new Handler<>("friends.accept", Named.class, (me, arguments) -> {
            Player other = directory.find(me.realm(), arguments.name());
            return () -> friends.accept(me, other);
        });
    }

    @Bean
    Handler<NoArguments> friendsList(Friends friends) {
        return new Handler<>("friends.list", NoArguments.class, (me, arguments) -> () -> friends.list(me));
    }
}
