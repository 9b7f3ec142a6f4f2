package dev.hakem.platform.database;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.ListableBeanFactory;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.data.domain.Limit;
import org.springframework.data.repository.Repository;
import org.springframework.data.repository.core.support.RepositoryFactoryInformation;
import org.springframework.stereotype.Component;

/**
 * Has every read of every repository look for nothing, before the port opens. Otherwise the first
 * callers would do that inside their transactions, and a crowd of them would each parse the same query at once.
 */
@Component
record JpaWarmUp(ListableBeanFactory beans) implements SmartInitializingSingleton {
    private static final Logger LOG = LoggerFactory.getLogger(JpaWarmUp.class);

    private static final Map<Class<?>, Object> BLANKS =
            Map.of(String.class, "", long.class, 0L, Collection.class, List.of(), Limit.class, Limit.of(1));

    @Override
    public void afterSingletonsInstantiated() {
        for (RepositoryFactoryInformation<?, ?> factory :
                beans.getBeansOfType(RepositoryFactoryInformation.class).values()) {
            Class<?> type = factory.getRepositoryInformation().getRepositoryInterface();
            for (Object repository :
                    beans.getBeansOfType(type.asSubclass(Repository.class)).values()) {
                Arrays.stream(type.getDeclaredMethods())
                        .filter(method -> method.getReturnType() != void.class)
                        .forEach(read -> rehearse(repository, read));
            }
        }
    }

    /** Outside a transaction, so nothing can change. A read that locks is refused for that, once it has been parsed. */
    private static void rehearse(Object repository, Method read) {
        try {
            read.setAccessible(true);
            read.invoke(
                    repository,
                    Arrays.stream(read.getParameterTypes()).map(BLANKS::get).toArray());
        } catch (ReflectiveOperationException | IllegalArgumentException refused) {
            LOG.debug("{} was not run ahead", read, refused);
        }
    }
}
