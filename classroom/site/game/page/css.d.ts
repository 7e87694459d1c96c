// A page's script imports its style sheet, and the bundler gathers those into one.
declare module '*.css'
