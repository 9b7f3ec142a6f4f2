alter table tickets drop column on_socket, drop column held_for;
