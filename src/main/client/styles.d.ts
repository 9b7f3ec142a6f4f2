// The bundler joins the style sheets that scripts import.
declare module '*.css';
