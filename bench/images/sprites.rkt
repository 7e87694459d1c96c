#lang racket/base
;; The scenes of scenes.mjs in 2htdp/image. Prints the median milliseconds for a frame of each, as JSON.
(require 2htdp/image json racket/class
         (only-in racket/draw make-bitmap)
         (only-in mrlib/image-core render-image))

(define frames (string->number (vector-ref (current-command-line-arguments) 0)))
(define warm-up 5)

(define face
  (overlay (above (beside (circle 3 "solid" "black") (circle 3 "solid" "black")) (rectangle 12 3 "solid" "red"))
           (circle 16 "outline" "black")
           (circle 16 "solid" "gold")))

(define ((constantly image) index) image)

(define sprites
  (hash 'circle (constantly (circle 10 "solid" "red"))
        'face (constantly face)
        'bitmap (constantly (freeze face))
        'fresh (λ (index) (triangle (+ 10 (modulo index 20)) "solid" (if (even? index) "teal" "orange")))))

(define (scene sprite tick)
  (for/fold ([picture (empty-scene 800 600)]) ([index 1000])
    (place-image (sprite index)
                 (modulo (+ (* index 37) (* tick 3)) 800)
                 (modulo (+ (* index 91) (* tick 2)) 600)
                 picture)))

(define context (send (make-bitmap 800 600) make-dc))

(define (time-frame sprite tick)
  (define start (current-inexact-milliseconds))
  (render-image (scene sprite tick) context 0 0)
  (- (current-inexact-milliseconds) start))

(write-json
 (for/hash ([(name sprite) sprites])
   (define times (for/list ([tick (+ warm-up frames)]) (time-frame sprite tick)))
   (values name (list-ref (sort (list-tail times warm-up) <) (quotient frames 2)))))
