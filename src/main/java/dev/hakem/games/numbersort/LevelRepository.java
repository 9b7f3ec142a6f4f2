package dev.hakem.games.numbersort;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.springframework.data.domain.Limit;
import org.springframework.data.jpa.repository.Query;
import org.springframework.data.repository.Repository;

interface LevelRepository extends Repository<LevelRow, String> {

    Optional<LevelRow> findById(String id);

    List<LevelRow> findByIdIn(Collection<String> ids);

    @Query("""
            select l from LevelRow l left join LevelEdit e on e.id = l.id
            where l.position > :after and l.difficulty in :difficulties and coalesce(e.listed, true) in :listed
            order by l.position""")
    List<LevelRow> page(long after, Collection<String> difficulties, Collection<Boolean> listed, Limit limit);
}
