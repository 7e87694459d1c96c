#lang racket
;; Both games on 2htdp/universe as shipped, log window and all. Usage: racket universe.rkt tables|hall PORT
;; Racket has no rooms, so a world's name says which room it is in. The rules are those of ../games/rules.mjs.
(require 2htdp/universe json)

(match-define (vector game port-text) (current-command-line-arguments))

;; The universe's state is a hash from names to rooms. A move is (list from n card).
(struct room (worlds moves hands pile scores))

(define SUITS '(clubs diamonds hearts spades))

(define NEW-ROOM
  (room '()
        0
        (for/list ([suit SUITS])
          (for/list ([rank '(3 5 8 10 jack queen king)]) (format "~a of ~a" rank suit)))
        (for*/list ([suit SUITS] [rank '(2 4)]) (format "~a of ~a" rank suit))
        '(0 0 0 0)))

;; Racket says (OKAY) before on-new has run, so a world waits to hear that it is seated.
(define (add-world rooms world)
  (define (seat r) (struct-copy room r [worlds (append (room-worlds r) (list world))]))
  (make-bundle (hash-update rooms (iworld-name world) seat NEW-ROOM) (list (make-mail world 'seated)) '()))

(define (play r from card)
  (define hand (list-ref (room-hands r) from))
  (room (room-worlds r)
        (add1 (room-moves r))
        (list-set (room-hands r) from (append (rest hand) (list card)))
        (append (rest (room-pile r)) (list (first hand)))
        (list-update (room-scores r) from add1)))

(define (move-at-table rooms world move)
  (match-define (list from n card) move)
  (define r (play (hash-ref rooms (iworld-name world)) from card))
  (make-bundle (hash-set rooms (iworld-name world) r)
               (for/list ([w (room-worlds r)] [hand (room-hands r)] [seat (in-naturals)])
                 (make-mail w (list from n seat (room-moves r) hand (room-pile r) (room-scores r))))
               '()))

(define (say-in-hall rooms world move)
  (define worlds (room-worlds (hash-ref rooms (iworld-name world))))
  (make-bundle rooms (map (lambda (w) (make-mail w move)) worlds) '()))

;; The first tick says that the universe is up. Trying its port instead would stall it.
(define announced? #f)
(define (announce rooms)
  (unless announced?
    (set! announced? #t)
    (printf "http://localhost:~a \n" port-text)
    (flush-output))
  rooms)

;; Answers the questions of ../meter.mjs, one a line, and ends the program when its input ends.
(define (answer-questions)
  (for ([question (in-lines)])
    (define answer
      (match question
        ["cpu" (* 1000 (current-process-milliseconds))]
        ["memory" (collect-garbage) (hash 'heap (current-memory-use))]))
    (printf "answer ~a\n" (jsexpr->string answer))
    (flush-output))
  (exit 0))

(void (thread answer-questions))
(void (universe (hash)
                (port (string->number port-text))
                (on-new add-world)
                (on-msg (if (equal? game "tables") move-at-table say-in-hall))
                (on-tick announce 1)))
