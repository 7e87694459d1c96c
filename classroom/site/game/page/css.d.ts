// A page's script imports its style sheet, and the compiler gathers those into one.
declare module '*.css'
