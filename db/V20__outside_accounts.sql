alter table players
    -- Whose "sub" external_id is. Empty until the server starts with a provider.
    add column external_issuer text not null default '',
    -- Whether a back end has named it. The back end then keeps it, whatever becomes of the provider.
    add column vouched boolean not null default false;

update players set vouched = true
where external_id is not null
    and (external_anonymous is null or id in (select target from audit where action = 'issue_token'));

drop index players_external_id;
create unique index players_external_id on players (external_id, external_issuer) where external_id is not null;

alter table erased_subjects
    add column external_issuer text not null default '',
    add column vouched boolean not null default false,
    -- The row then stays, until the subject's next account has taken the ban over.
    add column banned boolean not null default false,
    drop constraint erased_subjects_pkey,
    add primary key (hash, external_issuer);

-- Email addresses that came as names. One of 32 characters may have been cut before its dot.
update players set
    name = 'Player ' || 10000 + seq % 90000,
    shared_key = 'player ' || 10000 + seq % 90000,
    changed_at = now()
where external_id is not null and (name ~ '\S@\S+\.\S' or (length(name) = 32 and name ~ '\S@'));
