create table products (id integer primary key, cents integer not null);
